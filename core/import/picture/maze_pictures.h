#pragma once

#include "core/import/inference.h"
#include "core/import/picture/pixels.h"

class QImage;

// The ways in which a picture can show a maze. None looks at the user's labels, so that the cells which
// those name stay where they are.
namespace gridwright {

inline constexpr Penalty misfit = 20; // For a grid that does not explain the picture at all.

inline constexpr int longestSideOfIcon = 100;

// A transcript, and how much speaks against it.
struct PictureCandidate {
    Transcript transcript;
    Penalty penalty = 0;
    bool isClear = false;
    // Nothing else looks like it: it is a large perfect maze, a spotless one, or a tidy level.
    bool isProved = false;
    bool hasSoundWalls = false; // They fit its grid, and its floor hangs together.
    cv::Mat3b flattened = {};   // Of a bent sheet. The corners then lie in this.
};

// Whether it has the other, and a line or two of cells more.
bool hasCorridorsRound(const PictureCandidate& outer, const PictureCandidate& inner);

// On a square grid of any pitch, with thin walls or of tiles. Empty if no grid is found.
std::optional<PictureCandidate> gridMazeIn(const cv::Mat3b& colours, const WholePicture& whole,
                                           const Hints& hints, const Progress& onProgress);
// The same with just one guess at the ink.
std::optional<PictureCandidate> darkMazeOnPaperIn(const cv::Mat3b& colours, const Hints& hints,
                                                  const Progress& onProgress);
// On a sheet that may be bent, lie in hard shadows, or lie on a table with a grain. Empty unless it is clear.
std::optional<PictureCandidate> photographedMazeIn(const cv::Mat3b& colours, const Hints& hints,
                                                   const Progress& onProgress);

// Printed in a terminal, with one letter or sign for the walls. Empty unless those shut in a tidy maze.
std::optional<PictureCandidate> printedMazeIn(const cv::Mat3b& colours, const Hints& hints,
                                              const Progress& onProgress);
// Printed as +--+ and |. Empty unless every corner and every side is plain.
std::optional<PictureCandidate> dashedMazeIn(const cv::Mat3b& colours, const Hints& hints,
                                             const Progress& onProgress);

// With one pixel for each tile, and the dark ones for walls.
Transcript pixelMazeIn(const QImage& picture);
// Whether it has corridors one pixel wide, and nothing else that a drawing has.
bool isPixelMaze(const QImage& picture);

// Of any shape, such as a round or a freehand one, with a tile for each pixel inside its outer wall. With
// `mayHaveGrid`, one whose walls are at right angles is never clear.
std::optional<PictureCandidate> freehandMazeIn(const cv::Mat3b& picture, bool mayHaveGrid);
// The same for a rough drawing of any strokes, which shut in two coloured dots. Empty unless it is clear.
std::optional<PictureCandidate> sketchedMazeIn(const cv::Mat3b& picture, bool mayHaveGrid);
Message formWithoutGrid();

} // namespace gridwright
