#include "core/base/error.h"
#include "core/base/rectangle.h"
#include "core/base/text.h"
#include "core/import/text/finders.h"

#include <algorithm>

// Texts that list the cells of a grid, and do not show where its rows end.
namespace gridwright {
namespace {

std::vector<std::string_view> wordsOfList(std::string_view text)
{
    constexpr std::string_view separators = " ,;[]{}\t\n";
    std::vector<std::string_view> words;
    for (std::size_t at = 0; (at = text.find_first_not_of(separators, at)) != std::string_view::npos;)
        at += words.emplace_back(text.substr(at, text.find_first_of(separators, at) - at)).size();
    return words;
}

std::vector<std::string_view> charactersOfList(std::string_view text)
{
    std::vector<std::string_view> characters;
    for (std::size_t at = 0; at < text.size(); at += characterAt(text, at).size()) {
        if (text[at] != '\n')
            characters.push_back(characterAt(text, at));
    }
    return characters;
}

FoundGrids brokenIntoRows(std::span<const std::string_view> cells, Size size)
{
    TokenGrid grid;
    for (std::size_t at = 0; at < cells.size() && cells.size() == size.area(); ++at) {
        if (at % size.width == 0)
            grid.beginRow();
        grid.add(cells[at]);
    }
    if (!grid.isPlausible())
        return {};
    return {phrase("Import", "a list of symbols"), {grid}};
}

// Whether the last cell's symbol goes all round, but for a way in and a way out.
bool isWalledAs(std::span<const std::string_view> cells, Size size)
{
    constexpr int mostGaps = 2;
    std::ptrdiff_t gaps = 0;
    for (const Direction side : allDirections)
        gaps += std::ranges::count_if(edgeOf({{}, size}, side),
                                      [&](Point cell) { return cells[size.indexOf(cell)] != cells.back(); });
    return gaps <= mostGaps;
}

// Empty unless there is just one.
std::optional<Size> walledSizeOf(std::span<const std::string_view> cells)
{
    constexpr int shortestSide = 5;
    const auto count = static_cast<int>(cells.size());
    std::vector<Size> sizes;
    for (int width = shortestSide; width <= count / shortestSide && sizes.size() < 2; ++width) {
        if (count % width == 0 && isWalledAs(cells, {width, count / width}))
            sizes.push_back({width, count / width});
    }
    return sizes.size() == 1 ? std::optional(sizes.front()) : std::nullopt;
}

} // namespace

FoundGrids gridOnOneLine(Lines lines)
{
    constexpr std::size_t longestLine = 1'000'000;
    const auto isFilled = [](std::string_view line) { return !trimmed(line).empty(); };
    const auto line = std::ranges::find_if(lines, isFilled);
    if (std::ranges::count_if(lines, isFilled) != 1 || line->size() > longestLine)
        return {};
    for (const auto& cells : {wordsOfList(*line), charactersOfList(trimmed(*line))}) {
        if (const std::optional<Size> size = walledSizeOf(cells))
            return brokenIntoRows(cells, *size);
    }
    return {};
}

FoundGrids gridOfSize(std::string_view text, Size size)
{
    std::vector<std::string_view> cells = wordsOfList(text);
    if (cells.size() != size.area())
        cells = charactersOfList(text);
    FoundGrids found = brokenIntoRows(cells, size);
    if (found.grids.empty())
        throw Error(phrase("Import", "The text does not hold a grid of %1 cells.").arg(sizeText(size)));
    return found;
}

} // namespace gridwright
