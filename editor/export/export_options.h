#pragma once

#include "core/formats/format.h"
#include "core/model/model_settings.h"
#include "core/programs/program.h"

#include <QColor>
#include <QPageSize>

#include <atomic>
#include <memory>
#include <stop_token>

namespace gridwright {

class Skin;

struct FigureStyle {
    // How a start or a goal on the rim is shown. One inside the maze always gets its sign.
    enum class Ends : std::uint8_t { Both, Openings, Signs };

    static constexpr int largestCellSize = 1000;

    int widestWall() const { return std::max(1, cellSize / 2); }
    int usualWallWidth() const { return std::max(1, cellSize / 8); }
    int cellSize = 24; // In pixels.
    int wallWidth = 3; // In pixels at that cell size, for thin walls.
    QColor wall = 0x2b3445;
    QColor floor = Qt::white;
    QColor background = Qt::white;
    QColor route = 0xe8590c;
    Ends ends = Ends::Both;
    // Sokoban levels as the editor shows them, in place of the wall's and the floor's colours.
    bool isLikeEditor = false;
    std::shared_ptr<const Skin> skin = {}; // With that, null for our own art.
};

// Each export reads only those that its Exporter lists.
struct ExportOptions {
    FigureStyle look = {};
    bool withSolution = false;
    double scale = 1;
    ModelSettings model = {};
    QString tileset = {}; // The path of the user's own, for a Tiled map. Empty for ours.

    int mazeCount = 1;
    bool isSeriesEven = false; // Its mazes are about equally hard.
    int copies = 1;            // Of the puzzles, and not of their key.
    int perPage = 0;           // 0 chooses by the size and the number of the puzzles.
    QPageSize::PageSizeId paper = QPageSize::A4;
    QString title = {};

    std::string algorithm = {}; // Empty for the maze's own generator, or with the solution for a pathfinder.
    std::optional<Program> program = {}; // It takes the algorithm's place.
    double seconds = 10;
};

// How an export reports its progress, and how it is cancelled.
struct ExportProgress {
    std::stop_token stop = {};
    Progress onProgress = {};
    std::function<void(const Message&)> onNote = {};
    // Whoever sets it first decides: a cancel, or the export as it hands over its result.
    std::shared_ptr<std::atomic_flag> isDecided = std::make_shared<std::atomic_flag>();

    // Throws Cancelled after a stop request.
    void reach(double done, double total) const;

    // For one of `count` equal parts of the work.
    ExportProgress part(int index, int count) const;

    void note(const Message& text) const;
    // Before the first thing that cannot be taken back. Throws Cancelled, or else makes a cancel too late.
    void commit() const;
};

} // namespace gridwright
