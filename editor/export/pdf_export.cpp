#include "editor/export/pdf_export.h"

#include "core/base/descriptors.h"
#include "core/base/error.h"
#include "core/generators/maze_series.h"
#include "editor/export/captions.h"
#include "editor/export/worksheet_output.h"

namespace gridwright {
namespace pdf_export {
namespace {

Worksheet::Puzzles seriesFrom(const Maze& first, const ExportRequest& request)
{
    const ExportOptions& options = request.options;
    const auto series = std::make_shared<MazeSeries>(first, options.isSeriesEven, request.progress.stop);
    const auto figureAt = [series, &options](int index, bool withSolution, const ExportProgress& progress) {
        const auto [maze, isRepeat, isUneven] = series->at(index, progress.stop);
        if (isRepeat && !series->at(index - 1, progress.stop).isRepeat && !withSolution)
            progress.note(phrase("Export", "Maze %1 repeats an earlier one: no other was found on this grid.")
                              .arg(index + 1));
        if (isUneven && !withSolution)
            progress.note(
                phrase("Export", "Maze %1 is easier or harder than the first: no nearer one was found.")
                    .arg(index + 1));
        return figureOf(maze, options.look, withSolution, progress);
    };
    const auto captionAt = [series, isLoneMap = options.mazeCount == 1 &&
                                                first.hasTerrain()](int index, bool /*isAnswer*/) {
        if (isLoneMap)
            return QCoreApplication::translate(
                "Worksheet", "A step costs the number in the cell that it enters, or else 1.");
        const std::optional<Recipe>& recipe = series->at(index, {}).maze->recipe;
        return recipe && !recipe->edited ? QCoreApplication::translate("Worksheet", "Maze %1, seed %2")
                                               .arg(index + 1)
                                               .arg(recipe->seed)
                                         : QCoreApplication::translate("Worksheet", "Maze %1").arg(index + 1);
    };
    return {options.mazeCount, figureAt(0, false, request.progress).size, figureAt, captionAt};
}

Worksheet::Puzzles levelsOf(const Collection& collection, const ExportRequest& request)
{
    const auto figureAt = [&collection, &look = request.options.look](int index, bool withSolution,
                                                                      const ExportProgress& progress) {
        return figureOf(collection.levels[index], look, withSolution, progress);
    };
    const auto captionAt = [&collection](int index, bool /*isAnswer*/) {
        const Level& level = collection.levels[index];
        return captionOf(level, index + 1, collection.authorOf(level));
    };
    return {static_cast<int>(collection.levels.size()), figureAt(0, false, request.progress).size, figureAt,
            captionAt};
}

// As many as leave a cell wide enough for a pencil.
int usualPerPage(const Worksheet::Puzzles& puzzles, bool areMazes)
{
    constexpr double cellsOnPage = 1800;
    const double cells = puzzles.typicalSize.width() * puzzles.typicalSize.height();
    const int fitting = std::clamp(static_cast<int>(cellsOnPage / cells) / 2 * 2, 1, 6);
    return std::min(puzzles.count, areMazes ? fitting : 6);
}

// The first page, and beside it the first of the key.
QImage preview(const ExportRequest& request, QSize pixels)
{
    const Worksheet sheet = worksheetOf(request);
    if (const Message warning =
            sheet.pencilWarningFor(sheet.cellSizes(sheet.setup().perPage, {request.progress.stop}));
        !warning.isEmpty())
        request.progress.note(warning);
    return pictureOfPages(
        sheet, request.options.withSolution ? std::vector{0, sheet.firstAnswerPage()} : std::vector{0},
        pixels, request.progress);
}

} // namespace
} // namespace pdf_export

Worksheet worksheetOf(const ExportRequest& request)
{
    constexpr int mostLevels = 5000;
    const ExportOptions& options = request.options;
    const auto* maze = std::get_if<Maze>(&request.content);
    Worksheet::Puzzles puzzles = maze ? pdf_export::seriesFrom(*maze, request)
                                      : pdf_export::levelsOf(std::get<Collection>(request.content), request);
    const auto most = maze ? static_cast<int>(mostCellsInPrint / maze->topology().cellCount()) : mostLevels;
    if (puzzles.count * options.copies > most)
        throw Error(phrase("Export", "That is too much for one worksheet. The most of these that it "
                                     "takes is %1, copies included.")
                        .arg(most));
    const int perPage =
        options.perPage > 0 ? options.perPage : pdf_export::usualPerPage(puzzles, maze != nullptr);
    return {std::move(puzzles),
            {.trim = &withId(trimSizes(), options.paper == QPageSize::Letter ? "8.5x11" : "a4"),
             .margin = 14,
             .gutter = 0,
             .perPage = perPage,
             .answersPerPage = options.withSolution ? perPage : 0,
             .isBound = false,
             .hasTitlePage = false,
             .hasPageNumbers = false,
             .hasNameLine = true},
            {headingFor(request), {}, options.look.background, options.copies}};
}

Exporter pdfExporter()
{
    return {"pdf",
            phrase("Export", "PDF worksheet"),
            ExportField::Solution | ExportField::Colours | ExportField::Pages | ExportField::Title |
                ExportField::Levels,
            Exporter::Takes::Anything,
            [](const ExportRequest& request) { return pdfOf(worksheetOf(request), request.progress); },
            pdf_export::preview};
}

} // namespace gridwright
