#include "editor/document/maze_document.h"
#include "editor/document/sokoban_document.h"
#include "tests/support/fixtures.h"

#include <QSignalSpy>
#include <QTemporaryDir>

using namespace gridwright;
using namespace gridwright::test;

namespace document_test {

class DocumentTest : public QObject {
    Q_OBJECT

private slots:
    void aSnapshotIsUntouchedByLaterEdits()
    {
        MazeDocument document(tileMaze("S.G"));
        const auto snapshot = document.snapshot();
        document.setTile(cellId(1), Tile::Solid);
        QVERIFY(*snapshot == tileMaze("S.G"));
        QVERIFY(document.maze() == tileMaze("S#G"));
    }

    void editingWallsOutdatesTheRecipeUntilUndone()
    {
        Maze maze = tileMaze("S..G");
        maze.recipe = {"prim", 1};
        MazeDocument document(maze);
        document.setTile(cellId(1), Tile::Solid);
        document.setTile(cellId(2), Tile::Solid);
        QVERIFY(document.maze().recipe->edited);
        document.undoStack().undo();
        QVERIFY(document.maze() == maze);
    }

    void aStrokeThatEndsWhereItBeganLeavesNoEntry()
    {
        SokobanDocument document({.levels = {{board("--")}}});
        document.setBoard(board("#-"));
        document.setBoard(board("--"));
        QCOMPARE(document.undoStack().count(), 0);
        QVERIFY(!document.isModified());
    }

    void anEditDuringASaveStaysUnsaved()
    {
        const QTemporaryDir folder;
        MazeDocument document(tileMaze("S..G"));
        QSignalSpy saved(&document, &Document::saved);
        document.setTile(cellId(1), Tile::Solid);
        document.save(SaveTarget(folder.filePath("a.maze")), mazeFormat());
        document.setTile(cellId(2), Tile::Solid);
        QVERIFY(saved.wait());
        QVERIFY(document.isModified());
        QVERIFY(std::get<Maze>(readFile(document.path()).content) == tileMaze("S#.G"));
    }

    void savesInQuickSuccessionEndWithTheNewest()
    {
        const QTemporaryDir folder;
        MazeDocument document(tileMaze("S.G"));
        document.save(SaveTarget(folder.filePath("a.maze")), mazeFormat());
        document.setTile(cellId(1), Tile::Solid);
        document.afterSaving(
            [&] { document.save(SaveTarget(document.path(), document.inputs()), mazeFormat()); });
        QTRY_VERIFY(!document.isSaving());
        QVERIFY(!document.isModified());
        QVERIFY(std::get<Maze>(readFile(document.path()).content) == document.maze());
    }
};

REGISTER_TEST(DocumentTest)

} // namespace document_test

#include "document_test.moc"
