#include "core/formats/captions.h"

#include "core/formats/key_value.h"

#include <utility>

namespace gridwright {

void readCaptions(Maze& maze, Source& source, Lines drawing)
{
    const Lines lines = source.lines();
    const std::size_t first = drawing.data() - lines.data();
    bool hasWarned = false;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        if ((at >= first && at < first + drawing.size()) || holdsOnly(lines[at], "0123456789 \t"))
            continue;
        const KeyValue entry = keyValueOf(lines[at]);
        if (entry.key == "author" && maze.author.empty())
            maze.author = entry.value;
        else if ((entry.key == "title" || at < first) && maze.title.empty())
            maze.title = entry.key == "title" ? entry.value : trimmed(lines[at]);
        else if (!std::exchange(hasWarned, true))
            source.warn(static_cast<std::int64_t>(at) + 1,
                        phrase("Files", "This text is no part of the maze, and saving will not keep it."));
    }
}

} // namespace gridwright
