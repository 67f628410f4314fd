#include "core/import/picture/picture_import.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/import/picture/doubts.h"
#include "core/import/picture/locating.h"
#include "core/import/picture/screenshots.h"

#include <map>
#include <mutex>

namespace gridwright {
namespace {

// So few pixels and tones that nobody would draw in it but pixel by pixel.
bool isTiny(const cv::Mat3b& picture)
{
    constexpr float nearby = 64;
    const auto isOffTone = [](const cv::Vec3b& pixel) {
        return std::min(distanceBetween(pixel, Colour::all(0)), distanceBetween(pixel, Colour::all(255))) >
               nearby;
    };
    return std::max(picture.cols, picture.rows) <= longestSideOfIcon &&
           cv::norm(picture, cv::Mat3b(picture.size(), picture(0, 0)), cv::NORM_INF) > nearby &&
           std::cmp_less(20 * std::count_if(picture.begin(), picture.end(), isOffTone), picture.total());
}

// A sprite has more colours, or no two lone pixels that differ so much.
bool hasTwoLonePixels(const cv::Mat3b& picture)
{
    constexpr std::size_t mostColours = 6;
    constexpr float otherColour = 150;
    if (std::max(picture.cols, picture.rows) > longestSideOfIcon)
        return false;
    std::map<std::array<uchar, 3>, int> counts;
    for (const cv::Vec3b& pixel : picture)
        ++counts[{pixel[0], pixel[1], pixel[2]}];
    std::vector<Colour> lone;
    for (const auto& [rgb, count] : counts) {
        if (count == 1)
            lone.emplace_back(cv::Vec3b(rgb.data()));
    }
    return counts.size() <= mostColours && counts.contains({255, 255, 255}) && lone.size() == 2 &&
           distanceBetween(lone[0], lone[1]) > otherColour;
}

// Each tile may be two or three pixels wide, which is too few for a lattice to be found.
Transcript enlargedPixelMazeIn(const QImage& picture)
{
    for (const int times : {4, 3, 2}) {
        const QImage shrunk = picture.scaled(picture.width() / times, picture.height() / times);
        if (shrunk.isNull() ||
            shrunk.scaled(shrunk.size() * times).convertToFormat(picture.format()) != picture)
            continue;
        Transcript transcript = pixelMazeIn(shrunk.convertToFormat(picture.format()));
        transcript.corners = mapped(transcript.corners, cv::Matx33d(times, 0, 0, 0, times, 0, 0, 0, 1));
        transcript.form = phrase("Import", "a picture of tiles");
        return transcript;
    }
    return pixelMazeIn(picture);
}

Transcript nothingFoundIn(const QImage& picture, const Hints& hints)
{
    constexpr Size someCells{10, 10};
    Transcript transcript = mazeTranscriptOf(
        {Grid<SymbolId>(hints.cells.value_or(someCells))}, phrase("Import", "a picture of tiles"),
        hints.corners.value_or(cornersOf(cv::Rect(0, 0, picture.width(), picture.height()))));
    transcript.doubt = nothingFound();
    return transcript;
}

std::ptrdiff_t kindsOfPieceIn(const Transcript& level)
{
    return std::ranges::count_if(level.symbols,
                                 [](const Symbol& symbol) { return symbol.inSokoban[Role::Box] < ruledOut; });
}

bool isLikelier(const PictureCandidate& level, const std::optional<PictureCandidate>& maze)
{
    if (!level.isProved && level.penalty > mostForScreenshot)
        return false;
    // Tiles that are out of step cut the two marks of a maze into enough pieces for a level of one box.
    if (maze && maze->isClear && maze->penalty <= 2 && maze->penalty < level.penalty)
        return false;
    // Its start and its goal also pass for a box, and a player who hides the goal.
    if (maze && maze->isClear && maze->transcript.grids.front().start &&
        (kindsOfPieceIn(level.transcript) <= 2 || level.penalty > mostForScreenshot))
        return false;
    if (level.isClear || !maze)
        return true;
    const bool hasThinWalls = (maze->transcript.doubt.isEmpty() || maze->penalty <= 2 * clearLead) &&
                              maze->transcript.grids.front().hasThinWalls();
    return !hasThinWalls && (!maze->isClear || maze->penalty >= 5);
}

std::optional<PictureCandidate> mazeWithoutGridIn(const cv::Mat3b& colours, bool mayHaveGrid)
{
    std::optional<PictureCandidate> drawn = freehandMazeIn(colours, mayHaveGrid);
    if (drawn && drawn->isClear)
        return drawn;
    if (std::optional<PictureCandidate> sketched = sketchedMazeIn(colours, mayHaveGrid))
        return sketched;
    return drawn;
}

// OpenCV takes no constant pixels, but nothing writes to them.
cv::Mat3b coloursOf(const QImage& picture)
{
    return cv::Mat(picture.height(), picture.width(), CV_8UC3, const_cast<uchar*>(picture.constBits()),
                   picture.bytesPerLine());
}

QImage imageOf(const cv::Mat3b& colours)
{
    return QImage(colours.data, colours.cols, colours.rows, static_cast<qsizetype>(colours.step),
                  QImage::Format_RGB888)
        .copy();
}

class PictureSearch {
public:
    PictureSearch(const QImage& picture, Hints hints, const Progress& onProgress)
        : m_picture(picture),
          m_hints(std::move(hints)),
          m_onProgress(onProgress),
          m_copy(workingCopyOf(coloursOf(picture), 1400, 0.12))
    {
    }

    std::optional<PictureCandidate> likeliest()
    {
        // It checks every character, where the others would overlook small letters.
        if (std::optional<PictureCandidate> dashed = dashedMaze())
            return dashed;
        // On the user's grid, glyphs would pass for tiles, and letters for walls.
        if (std::optional<PictureCandidate> printed = hasTallCells() ? printedMaze() : std::nullopt)
            return printed;
        if (mayBeMaze())
            m_maze = mazeAnywhereIn(m_copy, m_hints, during(0, 0.6));
        if (m_maze && m_maze->isProved)
            return m_maze;
        if (m_hints.kind != Kind::Maze && m_hints.walls != WallStyle::Thin)
            m_level =
                levelAnywhereIn(coloursOf(m_picture), m_hints, m_maze && m_maze->isClear, during(0.6, 0.9));
        for (const auto reader :
             {&PictureSearch::markedPixelMaze, &PictureSearch::photograph, &PictureSearch::printedMaze,
              &PictureSearch::level, &PictureSearch::gridMaze, &PictureSearch::tinyMaze,
              &PictureSearch::mazeWithoutGrid}) {
            m_onProgress(0.9);
            if (std::optional<PictureCandidate> found = std::invoke(reader, this))
                return found;
        }
        // Neither is clear, and the user will correct it.
        if (m_maze && m_maze->transcript.doubt.isEmpty())
            return m_maze;
        return m_level && (!m_maze || m_level->penalty + 5 < m_maze->penalty) ? m_level : m_maze;
    }

private:
    bool mayBeMaze() const { return m_hints.kind != Kind::Sokoban; }
    bool mayLackGrid() const { return mayBeMaze() && !m_hints.fixesGrid(); }

    bool hasTallCells() const
    {
        if (!m_hints.corners || !m_hints.cells)
            return false;
        const Vector2 diagonal = (*m_hints.corners)[2] - (*m_hints.corners)[0];
        return diagonal.y / m_hints.cells->height > 1.4 * diagonal.x / m_hints.cells->width;
    }

    Progress during(double from, double to) const
    {
        return [=, this](double share) { m_onProgress(std::lerp(from, to, share)); };
    }

    bool seeksOtherMaze() const
    {
        const auto isRead = [](const std::optional<PictureCandidate>& candidate) {
            return candidate && (candidate->isClear || candidate->isProved);
        };
        return mayBeMaze() && !m_hints.corners && !isRead(m_maze) && !isRead(m_level);
    }

    std::optional<PictureCandidate> photograph() const
    {
        return seeksOtherMaze() ? photographedMazeIn(m_copy.colours, m_hints, during(0.9, 0.9))
                                : std::nullopt;
    }

    std::optional<PictureCandidate> dashedMaze() const
    {
        if (!mayBeMaze() || m_hints.walls == WallStyle::Tiles)
            return std::nullopt;
        return foundIn(m_copy, m_hints, [&](const cv::Mat3b& part, const Hints& given) {
            return dashedMazeIn(part, given, during(0, 0));
        });
    }

    std::optional<PictureCandidate> printedMaze() const
    {
        if (!mayBeMaze() || m_hints.walls == WallStyle::Thin || (m_maze && m_maze->isClear) ||
            (m_level && m_level->isClear))
            return std::nullopt;
        return foundIn(m_copy, m_hints, [&](const cv::Mat3b& part, const Hints& given) {
            return printedMazeIn(part, given, during(0.9, 0.9));
        });
    }

    std::optional<PictureCandidate> level() const
    {
        return m_level && (!mayBeMaze() || isLikelier(*m_level, m_maze)) ? m_level : std::nullopt;
    }

    std::optional<PictureCandidate> gridMaze() const
    {
        return m_maze && (m_maze->isClear || m_maze->penalty < 10) ? m_maze : std::nullopt;
    }

    std::optional<PictureCandidate> tinyMaze() const
    {
        if (!mayLackGrid() || !isTiny(coloursOf(m_picture)))
            return std::nullopt;
        return PictureCandidate{enlargedPixelMazeIn(m_picture)};
    }

    std::optional<PictureCandidate> markedPixelMaze() const
    {
        if (!mayLackGrid() || !seeksOtherMaze() || !hasTwoLonePixels(coloursOf(m_picture)))
            return std::nullopt;
        Transcript transcript = pixelMazeIn(m_picture);
        if (!transcript.grids.front().start)
            return std::nullopt;
        transcript.isExact = false; // Its walls may be of a light colour, or its floor of a dark one.
        return PictureCandidate{std::move(transcript)};
    }

    std::optional<PictureCandidate> mazeWithoutGrid() const
    {
        if (!mayLackGrid())
            return std::nullopt;
        const auto maze = foundIn(m_copy, m_hints, [&](const cv::Mat3b& part, const Hints&) {
            return mazeWithoutGridIn(part, m_maze && m_maze->penalty < misfit);
        });
        return maze && (maze->penalty == 0 || (!m_maze && !m_level)) ? maze : std::nullopt;
    }

    const QImage& m_picture;
    Hints m_hints;
    const Progress& m_onProgress;
    WorkingCopy m_copy;
    std::optional<PictureCandidate> m_maze; // The best on a square grid, however doubtful.
    std::optional<PictureCandidate> m_level;
};

} // namespace

PictureTranscript transcribePicture(const QImage& picture, const Hints& hints, const Progress& onProgress)
{
    const Size pixels{picture.width(), picture.height()};
    if (hints.cells && (hints.cells->width > pixels.width || hints.cells->height > pixels.height))
        throw Error(phrase("Import", "A picture of %1 pixels cannot have %2 cells.")
                        .arg(sizeText(pixels))
                        .arg(sizeText(*hints.cells)));
    if (hints.kind != Kind::Sokoban && !hints.corners && (hints.cells == pixels || isPixelMaze(picture))) {
        Transcript transcript = pixelMazeIn(picture);
        if (hints.cells)
            transcript.doubt = {};
        if (!hints.cells || hints.cells == pixels || hints.cells == transcript.grids.front().size())
            return {std::move(transcript)};
    }
    try {
        static std::once_flag isSetUp; // The work is on a worker already, and must leave the window a core.
        std::call_once(isSetUp, cv::setNumThreads, 0);
        std::optional<PictureCandidate> found = PictureSearch(picture, hints, onProgress).likeliest();
        if (!found)
            return {nothingFoundIn(picture, hints)};
        if (hints.cells && !hints.corners && !found->isProved) {
            const std::optional<PictureCandidate> own =
                PictureSearch(picture, {.kind = hints.kind}, onProgress).likeliest();
            if (const Size size = own ? own->transcript.grids.front().size() : Size();
                own && own->isProved && own->isClear && size != hints.cells)
                throw Error(phrase("Import", "The picture plainly has %1 cells, and not %2.")
                                .arg(sizeText(size))
                                .arg(sizeText(*hints.cells)));
        }
        if (hints.cells)
            found->transcript.doubt = {}; // The user has seen the grid, and accepts it.
        return {std::move(found->transcript),
                found->flattened.empty() ? QImage() : imageOf(found->flattened)};
    } catch (const cv::Exception& error) {
        throw Error(error.code == cv::Error::StsNoMem
                        ? outOfMemory()
                        : phrase("Import", "The picture could not be analysed: %1").arg(error.err));
    }
}

} // namespace gridwright
