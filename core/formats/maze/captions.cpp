#include "core/formats/maze/captions.h"

#include "core/formats/key_value.h"

#include <utility>

namespace gridwright {

namespace {

Message notKept()
{
    return phrase("Files", "This text is no part of the maze, and saving will not keep it.");
}

} // namespace

void readCaptions(Maze& maze, Source& source, Lines drawing)
{
    const Lines lines = source.lines();
    const std::size_t first = drawing.data() - lines.data();
    bool hasWarned = false;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        if ((at >= first && at < first + drawing.size()) || trimmed(lines[at]).empty())
            continue;
        const KeyValue entry = keyValueOf(lines[at]);
        if (holdsOnly(lines[at], "0123456789 \t"))
            source.noteLoss(static_cast<std::int64_t>(at) + 1, notKept());
        else if (entry.key == "author" && maze.author.empty())
            maze.author = entry.value;
        else if ((entry.key == "title" || at < first) && maze.title.empty())
            maze.title = entry.key == "title" ? entry.value : trimmed(lines[at]);
        else if (!std::exchange(hasWarned, true))
            source.leaveOut(static_cast<std::int64_t>(at) + 1, notKept());
    }
}

void noteTextAbove(Source& source, std::size_t signature)
{
    const Lines above = source.lines().first(signature);
    if (const auto text = std::ranges::find_if(above, [](auto line) { return !trimmed(line).empty(); });
        text != above.end())
        source.noteLoss(text - above.begin() + 1, notKept());
}

} // namespace gridwright
