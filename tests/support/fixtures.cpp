#include "tests/support/fixtures.h"

#include "core/base/text.h"
#include "core/maze/topology.h"

#include <QFile>

#ifdef Q_OS_LINUX
#include <unistd.h>
#endif

namespace gridwright::test {

Board board(std::string_view rows)
{
    return boardFromRows(split(rows, '|'));
}

QString picture(const Board& board)
{
    QStringList rows;
    for (int y = 0; y < board.size().height; ++y)
        rows += QString::fromStdString(rowText(board, y, '-'));
    return rows.join('|');
}

Board vastLevel()
{
    Board hall = walledRoom({30, 30});
    hall[{1, 1}].player = true;
    for (const Point place : pointsOf({8, 5})) {
        hall[{3 + 3 * place.x, 3 + 2 * place.y}].box = true;
        hall[{10 + place.x, 22 + place.y}].goal = true;
    }
    return hall;
}

Maze tileMaze(std::string_view rows)
{
    const auto lines = split(rows, '|');
    Maze maze(squareTopology({static_cast<int>(lines[0].size()), static_cast<int>(lines.size())}),
              WallStyle::Tiles);
    for (const Point point : pointsOf(maze.size())) {
        const CellId cell = maze.topology().cellAt(point);
        const char symbol = lines[point.y][point.x];
        maze.setTile(cell, symbol == '#' ? Tile::Solid : Tile::Floor);
        if (symbol == 'S')
            maze.endpoints.start = cell;
        if (symbol == 'G')
            maze.endpoints.goals.push_back(cell);
    }
    return maze;
}

QString listed(const std::vector<Point>& points)
{
    return QString::fromStdString(pointsText(points));
}

QString refusalOf(const std::function<void()>& action)
{
    try {
        action();
    } catch (const Error& error) {
        return translated(error.message());
    }
    return {};
}

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void writeBytes(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly));
    QCOMPARE(file.write(bytes), bytes.size());
}

UnprivilegedUser::UnprivilegedUser([[maybe_unused]] const QString& folder)
{
#ifdef Q_OS_LINUX
    constexpr uid_t nobody = 65534;
    m_wasRoot = geteuid() == 0 && chown(QFile::encodeName(folder), nobody, nobody) == 0 &&
                setresuid(nobody, nobody, 0) == 0;
#endif
}

UnprivilegedUser::~UnprivilegedUser()
{
#ifdef Q_OS_LINUX
    if (m_wasRoot && setresuid(0, 0, 0) != 0)
        qFatal("Cannot become root again");
#endif
}

QString sharedPath(const QString& relative)
{
    return SOURCE_DIR "/../shared/" + relative;
}

} // namespace gridwright::test
