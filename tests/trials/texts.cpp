#include "tests/trials/texts.h"

#include "core/checker/checker.h"
#include "core/pathfinders/catalogue.h"
#include "tests/support/fixtures.h"

namespace gridwright::test::texts {

QByteArray respelt(std::string_view rows, const QString& from, const QStringList& to, const QString& between,
                   const QString& before, const QString& after)
{
    QString text;
    for (const QString& row : QString::fromUtf8(rows).split('|')) {
        QStringList cells;
        for (const QChar cell : row)
            cells += from.contains(cell) ? to[from.indexOf(cell)] : cell;
        text += before + cells.join(between) + after + '\n';
    }
    return text.toUtf8();
}

Maze mazeIn(const QByteArray& text, const Hints& hints)
{
    Maze maze = std::get<Maze>(readBytes(text, {.hints = hints}).content);
    maze.title.clear();
    return maze;
}

QString levelIn(const QByteArray& text, const Hints& hints)
{
    return picture(std::get<Collection>(readBytes(text, {.hints = hints}).content).levels.front().board);
}

std::optional<Ambiguous> doubtAbout(const QByteArray& text)
{
    try {
        readBytes(text);
    } catch (const Ambiguous& error) {
        return error;
    }
    return std::nullopt;
}

QString answerFor(const Content& content)
{
    if (const auto* maze = std::get_if<Maze>(&content)) {
        Recorder silent;
        const auto result = findRoute(*maze, withId(pathfinders(), "bfs"), {}, silent);
        return QString("maze %1 %2 %3")
            .arg(maze->size().width)
            .arg(maze->size().height)
            .arg(result.verdict == Verdict::Solved ? QString::number(result.moves()) : "none");
    }
    const Board& board = std::get<Collection>(content).levels.front().board;
    return QString("sokoban %1 %2 %3")
        .arg(board.size().width)
        .arg(board.size().height)
        .arg(checkLevel(board, {.objective = Objective::FewestPushes}).solution.pushes);
}

} // namespace gridwright::test::texts
