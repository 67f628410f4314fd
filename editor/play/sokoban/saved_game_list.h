#pragma once

#include "editor/document/player_record.h"

#include <QWidget>

class QAction;
class QListWidget;

namespace gridwright {

// The current level's solutions and snapshots: the user's, the file's, and on request the solver's.
class SavedGameList : public QWidget {
    Q_OBJECT

public:
    SavedGameList(SokobanDocument& document, PlayerRecord& record);

    QList<QAction*> commands() const { return {m_bookmark, m_showSolver}; }
    bool showsSolver() const;
    // Empty while it has none.
    void setSolversSolution(const std::optional<Solution>& solution);

    // Whether these moves are in the list, or are the start of some that are.
    bool holds(std::string_view moves) const;
    bool isSolvers(std::string_view moves) const;
    void allowBookmark(bool isAllowed);

signals:
    void bookmarkRequested();
    void solverShown();
    void chosen(const gridwright::GameState& game, bool isSolution);

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum class Owner : std::uint8_t { Player, Solver, File };
    struct Row {
        Owner owner = Owner::Player;
        QString name = {};
        GameState game = {};
        std::optional<SavedGame> saved = {};    // If the user's data has it.
        std::optional<std::size_t> record = {}; // If the file has it.
        std::size_t pushes = 0;
        bool isSolution = false;
        bool isStale = false;
    };

    QList<QAction*> makeRowActions();
    std::vector<Row> gather() const;
    void replayInto(Row& row, std::string_view moves) const;
    static QString textOf(const Row& row);
    const Row* currentRow() const;
    void refresh();
    void enable();
    void load();
    void rename();
    void remove();
    void putInFile();
    void editRecords(const QString& undoName, const std::function<void(std::vector<MoveRecord>&)>& change);

    SokobanDocument& m_document;
    PlayerRecord& m_record;
    std::optional<Solution> m_solvers;
    std::vector<Row> m_rows;
    QListWidget* m_list;
    QAction* m_bookmark;
    QAction* m_showSolver;
    QList<QAction*> m_rowActions; // Load, rename, put in the file, delete.
};

} // namespace gridwright
