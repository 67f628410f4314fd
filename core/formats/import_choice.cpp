#include "core/formats/import_choice.h"

#include "core/import/endpoints.h"
#include "core/import/import.h"
#include "core/sokoban/validation.h"

#include <algorithm>

namespace gridwright {

namespace {

bool isLegalLevel(const Level& level)
{
    return problemsOf(level.board).empty();
}

} // namespace

bool isDrawing(const Format& format)
{
    return format.id == "sok" || format.id == "grid" || format.id == "micromouse";
}

bool isSound(const Loaded& loaded)
{
    if (const auto* maze = std::get_if<Maze>(&loaded.content))
        return problemsOf(*maze).empty();
    return std::ranges::any_of(std::get<Collection>(loaded.content).levels, isLegalLevel);
}

bool needsNoImport(const Loaded& native, const Source& source)
{
    if (const auto* collection = std::get_if<Collection>(&native.content)) {
        constexpr std::size_t levelsTried = 20;
        const auto tried = collection->levels | std::views::take(levelsTried);
        return areMost(std::ranges::count_if(tried, isLegalLevel), tried.size()) ||
               source.text().find(":: Gridwright") != std::string_view::npos;
    }
    constexpr std::size_t mostCellsTypedByHand = 1'000'000;
    const auto& maze = std::get<Maze>(native.content);
    if (maze.style() == WallStyle::Thin || maze.size().area() > mostCellsTypedByHand)
        return true;
    return source.loss().isEmpty() && openingsOf(maze).empty();
}

bool isInUsualSymbols(const Import& import)
{
    const Transcript& transcript = import.interpretation.transcript;
    const auto has = [&](const char* name) {
        return std::ranges::count(transcript.symbols, name, &Symbol::name) > 0;
    };
    return transcript.isPlainText && has("#") && has("@") && has("$");
}

bool isBetterThan(const Loaded& native, const Import& import)
{
    const auto& [transcript, reading, rivals] = import.interpretation;
    const bool isClear = import.interpretation.isClear();
    if (const auto* maze = std::get_if<Maze>(&native.content)) {
        const auto* imported = std::get_if<Maze>(&reading.content);
        const bool hasMoreRows = transcript.grids.front().size().height > maze->size().height;
        const bool knowsEndpoints = isClear && !reading.guessesEndpoints && !native.notice.isEmpty();
        const bool doubtsEndpoints = !isClear && !native.notice.isEmpty() &&
                                     (reading.lacksEndpoints || transcript.grids.front().start);
        return !imported || !(hasMoreRows || knowsEndpoints || doubtsEndpoints);
    }
    // A half-drawn level in the usual characters stays that, however else they could be read.
    const bool hasUnread =
        std::ranges::any_of(std::get<Collection>(native.content).levels, [](const Level& level) {
            return !unreadOn(level.board).empty() && !isOfOtherGame(level.board);
        });
    if (transcript.isPlainText && (!hasUnread || isSound(native) || isInUsualSymbols(import)))
        return true;
    return !isClear && reading.kind() == Kind::Sokoban && transcript.isPlainText;
}

} // namespace gridwright
