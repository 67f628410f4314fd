#include "editor/watch/maze/generate_command_text.h"

#include "core/base/text.h"
#include "core/generators/maze_series.h"

#include <QStringList>

namespace gridwright {

QString commandLineFor(const Maze& maze)
{
    const Generator* generator = generatorOf(maze);
    if (!generator || maze.isMasked() || !generator->objectionTo(mazeSpecOf(maze)).isEmpty())
        return {};
    const bool isDungeon = generator->kind == Generator::Kind::Dungeon;
    const Topology& topology = maze.topology();

    QStringList words{"gridwright-cli", "generate", isDungeon ? "dungeon" : "maze"};
    const auto add = [&](const char* option, std::string_view value) {
        words << option << QString::fromUtf8(value);
    };
    add("--algorithm", generator->id);
    add("--size", sizeText(maze.size()));
    if (topology.spec().shape != Shape::Square)
        add("--grid", topology.id());
    if (topology.floors() > 1)
        add("--floors", std::to_string(topology.floors()));
    if (!isDungeon && maze.style() == WallStyle::Tiles)
        add("--walls", "tiles");
    for (const Parameter& parameter : generator->allParameters()) {
        const auto given = maze.recipe->parameters.find(parameter.id);
        if (given != maze.recipe->parameters.end() && given->second != parameter.usual)
            add("--set", std::string(parameter.id) + '=' + numberText(given->second));
    }
    add("--seed", std::to_string(maze.recipe->seed));
    add("-o", "level.maze");
    return words.join(' ');
}

} // namespace gridwright
