#include "core/formats/maze/scenario.h"

#include "core/base/error.h"
#include "core/base/text.h"

namespace gridwright {
namespace {

struct ScenarioLine {
    std::int64_t line = 0;
    std::string map = {};
    Size size = {};
    Point start = {};
    Point goal = {};
    double bestCost = 0;
};

std::string baseNameOf(std::string_view path)
{
    return std::string(path.substr(path.find_last_of("/\\") + 1));
}

// A map that was converted to another format is still the same map.
std::string stemOf(std::string_view name)
{
    return lowerCased(name.substr(0, name.rfind('.')));
}

// The map's path may hold spaces, so the numbers are taken from the end.
std::optional<ScenarioLine> entryOf(std::string_view rest)
{
    const auto lastField = [&] {
        const std::size_t gap = rest.find_last_of(" \t") + 1;
        return std::exchange(rest, trimmed(rest.substr(0, gap))).substr(gap);
    };
    ScenarioLine entry;
    const auto best = parseNumber<double>(lastField());
    for (int* field : {&entry.goal.y, &entry.goal.x, &entry.start.y, &entry.start.x, &entry.size.height,
                       &entry.size.width}) {
        const auto number = parseNumber<int>(lastField());
        if (!number)
            return std::nullopt;
        *field = *number;
    }
    const std::size_t gap = rest.find_first_of(" \t");
    if (!best || gap == std::string_view::npos)
        return std::nullopt;
    entry.map = baseNameOf(trimmed(rest.substr(gap)));
    entry.bestCost = *best;
    return entry;
}

std::vector<ScenarioLine> entriesOf(Lines lines)
{
    const auto version = std::ranges::find_if(
        lines, [](auto line) { return lowerCased(trimmed(line)).starts_with("version"); });
    if (version == lines.end() || parseNumber<double>(trimmed(*version).substr(7)) != 1.0)
        throw Error(phrase("Files", "This is no scenario file. One starts with \"version 1\"."));
    std::vector<ScenarioLine> entries;
    for (auto line = version + 1; line != lines.end(); ++line) {
        if (trimmed(*line).empty())
            continue;
        const auto entry = entryOf(trimmed(*line));
        if (!entry)
            throw Error::atLine(line - lines.begin() + 1,
                                phrase("Files", "Expected nine fields: bucket, map, width, height, start x "
                                                "and y, goal x and y, and length."));
        entries.emplace_back(*entry).line = line - lines.begin() + 1;
    }
    return entries;
}

Endpoints endpointsOf(const ScenarioLine& entry, const Maze& maze)
{
    if (entry.size != maze.size())
        throw Error::atLine(
            entry.line,
            phrase("Files",
                   "This query is for a map of %1, but the map is %2. Gridwright does not rescale maps.")
                .arg(sizeText(entry.size))
                .arg(sizeText(maze.size())));
    const auto cellAt = [&](Point point) {
        const CellId cell = maze.topology().cellAt(point, 0);
        if (cell == noCell)
            throw Error::atLine(entry.line, phrase("Files", "Cell %1 lies outside this %2 maze.")
                                                .arg(pointText(point))
                                                .arg(sizeText(maze.size())));
        return cell;
    };
    return {cellAt(entry.start), {cellAt(entry.goal)}};
}

} // namespace

std::vector<Query> readScenario(Lines lines, const Maze& maze, std::string_view mapName)
{
    const std::vector<ScenarioLine> entries = entriesOf(lines);
    const bool hasOneMap = std::ranges::all_of(
        entries, [&](const ScenarioLine& entry) { return entry.map == entries.front().map; });
    const bool isNameless = mapName == "-" && hasOneMap;
    const std::string wanted = stemOf(baseNameOf(mapName));
    std::vector<Query> queries;
    for (std::int64_t number = 1; const ScenarioLine& entry : entries) {
        if (isNameless || stemOf(entry.map) == wanted)
            queries.push_back({number, endpointsOf(entry, maze), entry.bestCost});
        ++number;
    }
    if (queries.empty() && !entries.empty())
        throw Error(phrase("Files",
                           "It holds no query for %1. Its first is for %2, and a map must have the name "
                           "that its queries give.")
                        .arg(baseNameOf(mapName))
                        .arg(entries.front().map));
    if (queries.empty())
        throw Error(phrase("Files", "It holds no query for %1.").arg(mapName));
    return queries;
}

} // namespace gridwright
