#include "editor/play/sokoban/saved_game_list.h"

#include "core/base/text.h"
#include "core/sokoban/validation.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/icons.h"

#include <QGuiApplication>
#include <QInputDialog>
#include <QListWidget>
#include <QMenu>
#include <QMessageBox>
#include <QToolButton>

namespace gridwright {
namespace {

// As YASC and JSoko note it.
bool isBySolver(const MoveRecord& record)
{
    return std::ranges::any_of(record.notes, [](const std::string& note) {
        return note.starts_with("Solver:") || note.starts_with("Optimizer:");
    });
}

} // namespace

SavedGameList::SavedGameList(SokobanDocument& document, PlayerRecord& record)
    : m_document(document),
      m_record(record),
      m_list(makeList("savedGames", TR("Solutions and snapshots"))),
      m_bookmark(makeCommand(this, "bookmark", TR("Bookmark"), TR("Keep this position as a snapshot"),
                             [this] { emit bookmarkRequested(); }, icon("scene"), {Qt::Key_B})),
      m_showSolver(makeAction(this, "showSolver", TR("Show the Solver's Solution"),
                              TR("List the solver's solution, with its moves and pushes"))),
      m_rowActions(makeRowActions())
{
    m_showSolver->setCheckable(true);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->addActions(m_rowActions);
    QToolButton* more = makeToolButton(
        makeAction(this, "savedGameMenu", TR("More"), TR("Rename, delete, or put in the file")),
        Qt::ToolButtonTextOnly);
    more->setMenu(makeMenu(more, {}));
    more->menu()->addActions(m_rowActions + QList{makeSeparator(this), m_showSolver});
    more->setPopupMode(QToolButton::InstantPopup);
    QHBoxLayout* buttons = makeRow({makeToolButton(m_bookmark, Qt::ToolButtonTextBesideIcon),
                                    makeToolButton(m_rowActions.front(), Qt::ToolButtonTextOnly), more});
    buttons->insertStretch(1);
    buttons->setSpacing(2);
    for (QToolButton* button : findChildren<QToolButton*>())
        button->setFocusPolicy(Qt::TabFocus);

    QVBoxLayout* layout = makeSectionLayout(this);
    layout->setSpacing(2);
    layout->addWidget(makeHeading(TR("Solutions and snapshots")));
    layout->addWidget(m_list, 1);
    layout->addLayout(buttons);

    connect(m_list, &QListWidget::activated, this, &SavedGameList::load);
    connect(m_list, &QListWidget::currentRowChanged, this, &SavedGameList::enable);
    connect(m_showSolver, &QAction::toggled, this, &SavedGameList::refresh);
    connect(m_showSolver, &QAction::toggled, this, &SavedGameList::solverShown);
    connect(&record, &PlayerRecord::changed, this, &SavedGameList::refresh);
    connect(&document, &Document::boardChanged, this, &SavedGameList::refresh);
    connect(&document, &SokobanDocument::recordsChanged, this, &SavedGameList::refresh);
    connect(&document, &SokobanDocument::currentLevelChanged, m_showSolver,
            [this] { m_showSolver->setChecked(false); });
    onLanguageChange(this, [this] { refresh(); });
}

bool SavedGameList::showsSolver() const
{
    return m_showSolver->isChecked();
}

void SavedGameList::setSolversSolution(const std::optional<Solution>& solution)
{
    if (std::exchange(m_solvers, solution) != solution)
        refresh();
}

bool SavedGameList::holds(std::string_view moves) const
{
    return std::ranges::any_of(gather(), [&](const Row& row) { return row.game.moves.starts_with(moves); });
}

bool SavedGameList::isSolvers(std::string_view moves) const
{
    return std::ranges::any_of(
        gather(), [&](const Row& row) { return row.owner == Owner::Solver && row.game.moves == moves; });
}

void SavedGameList::allowBookmark(bool isAllowed)
{
    m_bookmark->setEnabled(isAllowed);
}

void SavedGameList::showEvent(QShowEvent* event)
{
    refresh();
    QWidget::showEvent(event);
}

QList<QAction*> SavedGameList::makeRowActions()
{
    return {makeCommand(this, "loadGame", TR("Load"), TR("Go to the snapshot, or replay the solution"),
                        [this] { load(); }),
            makeCommand(this, "renameGame", TR("Rename…"), TR("Give it another name"), [this] { rename(); }),
            makeCommand(this, "putGameInFile", TR("Put in the File"),
                        TR("Store it with the level, to be saved with it"), [this] { putInFile(); }),
            makeCommand(this, "deleteGame", TR("Delete"), TR("Take it off the list"), [this] { remove(); })};
}

// The same moves are listed once, wherever they are kept.
std::vector<SavedGameList::Row> SavedGameList::gather() const
{
    std::vector<Row> rows;
    for (const SavedGame& saved : m_record.savedGames()) {
        Row& row = rows.emplace_back();
        row.owner = saved.isSolvers ? Owner::Solver : Owner::Player;
        row.name = saved.name;
        row.saved = saved;
        replayInto(row, saved.moves);
    }
    const auto rowWith = [&](const GameState& game) { return std::ranges::find(rows, game, &Row::game); };
    for (std::size_t index = 0; const MoveRecord& record : m_document.level().records) {
        Row row{.owner = isBySolver(record) ? Owner::Solver : Owner::File,
                .name = QString::fromStdString(record.title),
                .record = index++};
        replayInto(row, record.moves);
        if (const auto same = rowWith(row.game); same != rows.end() && !same->record && !row.isStale)
            same->record = row.record;
        else
            rows.push_back(std::move(row));
    }
    if (m_solvers && showsSolver()) {
        Row row{Owner::Solver};
        replayInto(row, lurdOf(m_solvers->moves));
        if (const auto same = rowWith(row.game); same == rows.end())
            rows.push_back(std::move(row));
        else if (same->owner == Owner::File)
            same->owner = Owner::Solver;
    }
    return rows;
}

// A star marks where a saved game stood. Moves that stop short of it, or that push where they once walked,
// belong to another board.
void SavedGameList::replayInto(Row& row, std::string_view moves) const
{
    row.isStale = !problemsOf(m_document.board()).empty();
    if (row.isStale)
        return;
    Game game(m_document.board());
    const bool marksPushes = holdsAny(moves, "URDL") && holdsAny(moves, "urdl");
    bool hasDrifted = false;
    std::optional<std::size_t> star;
    for (const char letter : moves) {
        if (const auto move = moveOf(letter); letter == '*')
            star = game.moves().size();
        else if (!move || row.isStale || !game.move(move->direction))
            row.isStale = true;
        else
            hasDrifted = hasDrifted || (marksPushes && game.moves().back().push != move->push);
    }
    row.isSolution = !row.isStale && game.isWon();
    const bool claimsWin = row.saved ? row.saved->name.isEmpty()
                                     : row.name.contains("solution", Qt::CaseInsensitive) ||
                                           row.name.contains("outdated", Qt::CaseInsensitive);
    row.isStale = row.isStale || (!row.isSolution && (hasDrifted || claimsWin));
    game.seek(row.isSolution ? game.moves().size() : star.value_or(game.moves().size()));
    row.game = {lurdOf(game.history()), game.moves().size()};
    row.pushes = game.pushes();
}

QString SavedGameList::textOf(const Row& row)
{
    // In the order of Owner.
    const std::array owners{row.record ? tr("Mine, in the file") : tr("Mine"), tr("The solver's"),
                            tr("From the file")};
    const QString& owner = owners[static_cast<std::size_t>(row.owner)];
    const QString kind = row.isSolution || row.isStale ? tr("Solution") : tr("Snapshot");
    const QString state = row.isStale ? tr("stale") : tr("%L1 / %L2").arg(row.game.position).arg(row.pushes);
    return (row.name.isEmpty() ? kind : row.name) + '\n' + tr("%1: %2").arg(owner, state);
}

const SavedGameList::Row* SavedGameList::currentRow() const
{
    const int row = m_list->currentRow();
    return row >= 0 && row < std::ssize(m_rows) ? &m_rows[row] : nullptr;
}

void SavedGameList::refresh()
{
    if (!isVisible()) // It replays them all, which is too much for every step of a stroke.
        return;
    const int current = m_list->currentRow();
    m_list->clear();
    m_rows = gather();
    for (const Row& row : m_rows) {
        const char* sign = row.isSolution ? "solved" : "scene";
        m_list->addItem(new QListWidgetItem(icon(row.isStale ? "invalid" : sign), textOf(row)));
        m_list->item(m_list->count() - 1)
            ->setToolTip(row.isStale ? tr("These moves do not fit the level as it is now")
                                     : tr("Moves / pushes"));
    }
    m_list->setCurrentRow(std::clamp(current, std::min(0, m_list->count() - 1), m_list->count() - 1));
    enable();
}

void SavedGameList::enable()
{
    const Row* row = currentRow();
    const std::array areEnabled{row && !row->isStale, row != nullptr, row && !row->isStale && !row->record,
                                row && (row->saved || row->record)};
    for (std::size_t index = 0; index < areEnabled.size(); ++index)
        m_rowActions[static_cast<qsizetype>(index)]->setEnabled(areEnabled[index]);
}

void SavedGameList::load()
{
    if (const Row* row = currentRow(); row && !row->isStale)
        emit chosen(GameState(row->game), bool{row->isSolution});
}

void SavedGameList::rename()
{
    auto* dialog = new QInputDialog(this);
    dialog->setWindowTitle(tr("Rename"));
    dialog->setLabelText(tr("Name"));
    dialog->setTextValue(currentRow()->name);
    openDialog(dialog, [this, dialog, row = *currentRow()] {
        const QString name = dialog->textValue().simplified();
        if (name.isEmpty())
            return;
        if (row.record && !row.saved) {
            editRecords(tr("Rename"), [&](std::vector<MoveRecord>& records) {
                records[*row.record].title = name.toStdString();
            });
            return;
        }
        SavedGame saved = row.saved.value_or(SavedGame{.moves = row.game.moves, .isSolvers = true});
        saved.name = name;
        m_record.put(saved);
    });
}

// Undo brings back one of the file's. One of the user's own is gone for good, so that is asked first.
void SavedGameList::remove()
{
    const Row row = *currentRow();
    if (row.record) {
        editRecords(tr("Delete Saved Game"), [&](std::vector<MoveRecord>& records) {
            records.erase(records.begin() + static_cast<std::ptrdiff_t>(*row.record));
        });
        return;
    }
    auto* box = new QMessageBox(QMessageBox::NoIcon, QGuiApplication::applicationDisplayName(),
                                tr("Delete it for good?") + "\n\n" + textOf(row),
                                QMessageBox::Yes | QMessageBox::Cancel, this);
    box->setTextFormat(Qt::PlainText);
    connect(box, &QDialog::finished, this, [this, id = row.saved->id](int answer) {
        if (answer == QMessageBox::Yes)
            m_record.remove(id);
    });
    openDialog(box);
}

// Other programs look for these titles and this note, so they are not translated.
void SavedGameList::putInFile()
{
    const Row row = *currentRow();
    const QString usual = QString("%1 %2/%3")
                              .arg(row.isSolution ? "Solution" : "Snapshot")
                              .arg(row.game.position)
                              .arg(row.pushes);
    MoveRecord record{(row.name.isEmpty() ? usual : row.name).toStdString(), row.game.moves};
    if (row.owner == Owner::Solver)
        record.notes = {"Solver: Gridwright"};
    editRecords(tr("Put in the File"), [&](std::vector<MoveRecord>& records) { records.push_back(record); });
}

void SavedGameList::editRecords(const QString& undoName,
                                const std::function<void(std::vector<MoveRecord>&)>& change)
{
    Level level = m_document.level();
    change(level.records);
    m_document.replaceLevels({{m_document.currentIndex(), std::move(level)}}, undoName);
}

} // namespace gridwright
