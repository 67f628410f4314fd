#include "editor/sokoban_collection/level_commands.h"

#include "core/sokoban/editing.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"

#include <numeric>

namespace gridwright {

LevelCommands::LevelCommands(SokobanDocument& document)
    : m_document(document),
      m_previous(makeAction(this, "previousLevel", TR("&Previous Level"), TR("Go to the previous level"),
                            icon("step-back"), {Qt::Key_PageUp})),
      m_next(makeAction(this, "nextLevel", TR("&Next Level"), TR("Go to the next level"),
                        icon("step-forward"), {Qt::Key_PageDown})),
      m_add(makeAction(this, "addLevel", TR("&Add Level"), TR("Add an empty level after this one"),
                       icon("add"), {Qt::CTRL | Qt::Key_L})),
      m_duplicate(makeAction(this, "duplicateLevel", TR("&Duplicate Level"),
                             TR("Add a copy of this level after it"), {}, {Qt::CTRL | Qt::Key_D})),
      m_delete(makeAction(this, "deleteLevel", TR("De&lete Level"),
                          TR("Take this level out of the collection"), {}, {Qt::CTRL | Qt::Key_Delete})),
      m_earlier(makeAction(this, "moveEarlier", TR("Move &Earlier"),
                           TR("Swap this level with the one before"), {},
                           {Qt::CTRL | Qt::SHIFT | Qt::Key_PageUp})),
      m_later(makeAction(this, "moveLater", TR("Move Late&r"), TR("Swap this level with the one after"), {},
                         {Qt::CTRL | Qt::SHIFT | Qt::Key_PageDown})),
      m_tidy(makeAction(this, "tidyWalls", TR("Tidy &Walls"),
                        TR("Remove the walls that touch no floor, and crop"), {},
                        {Qt::CTRL | Qt::SHIFT | Qt::Key_T})),
      m_tidyAll(makeAction(this, "tidyAllWalls", TR("Tid&y Walls of All Levels"),
                           TR("Remove the walls that touch no floor, and crop")))
{
    const auto on = [this](const QAction* action, const auto& run) {
        connect(action, &QAction::triggered, this, [this, run] { run(m_document.currentIndex()); });
    };
    on(m_previous, [this](int index) { m_document.setCurrentIndex(index - 1); });
    on(m_next, [this](int index) { m_document.setCurrentIndex(index + 1); });
    on(m_duplicate, [this](int) { duplicate(); });
    on(m_delete, [this](int) { m_document.removeLevels(m_document.selection()); });
    on(m_earlier, [this](int) { shift(-1); });
    on(m_later, [this](int) { shift(1); });
    on(m_tidy, [this](int) { tidy(m_document.selection()); });
    on(m_tidyAll, [this](int) {
        std::vector<int> all(m_document.levelCount());
        std::iota(all.begin(), all.end(), 0);
        tidy(all);
    });
    on(m_add, [this](int) {
        m_document.addLevels({blankLevel()}, tr("Add Level"));
        emit blankLevelAdded();
    });
    connect(&document, &SokobanDocument::selectionChanged, this, &LevelCommands::enable);
    // Its levels would take the place of newer ones.
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, [this] { m_tidying.cancel(); });
    enable();
}

void LevelCommands::duplicate()
{
    const std::vector<int> chosen = m_document.selection();
    std::vector<Level> copies;
    copies.reserve(chosen.size());
    for (const int index : chosen)
        copies.push_back(m_document.collection().levels[index]);
    m_document.setCurrentIndex(chosen.back());
    m_document.addLevels(std::move(copies), tr("Duplicate Level"));
}

void LevelCommands::shift(int by)
{
    std::vector<int> chosen = m_document.selection();
    if (by > 0)
        std::ranges::reverse(chosen);
    std::vector<int> order(m_document.levelCount());
    std::iota(order.begin(), order.end(), 0);
    for (const int index : chosen)
        std::swap(order[index], order[index + by]);
    m_document.reorder(std::move(order), tr("Move Level"));
}

void LevelCommands::tidy(const std::vector<int>& indices)
{
    const auto work = [collection = m_document.snapshot(), indices](const JobContext<>& context) {
        std::map<int, Level> changed;
        for (auto index = indices.begin(); index != indices.end() && !context.stop.stop_requested();
             ++index) {
            Level& level = changed[*index] = collection->levels[*index];
            level.board = tidied(level.board);
        }
        return changed;
    };
    m_tidying.start(work, {.onFinished =
                               [this](std::map<int, Level> changed) {
                                   m_document.replaceLevels(std::move(changed), tr("Tidy Walls"));
                               },
                           .onFailed = [this](const Message& cause) { emit failed(cause); }});
}

void LevelCommands::enable()
{
    const std::vector<int> chosen = m_document.selection();
    m_previous->setEnabled(m_document.currentIndex() > 0);
    m_next->setEnabled(m_document.currentIndex() + 1 < m_document.levelCount());
    m_earlier->setEnabled(chosen.front() > 0);
    m_later->setEnabled(chosen.back() + 1 < m_document.levelCount());
    m_delete->setEnabled(m_document.levelCount() > std::ssize(chosen));
}

} // namespace gridwright
