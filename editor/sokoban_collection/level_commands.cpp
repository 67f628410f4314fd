#include "editor/sokoban_collection/level_commands.h"

#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"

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
                         {Qt::CTRL | Qt::SHIFT | Qt::Key_PageDown}))
{
    const auto on = [this](const QAction* action, const auto& run) {
        connect(action, &QAction::triggered, this, [this, run] { run(m_document.currentIndex()); });
    };
    on(m_previous, [this](int index) { m_document.setCurrentIndex(index - 1); });
    on(m_next, [this](int index) { m_document.setCurrentIndex(index + 1); });
    on(m_duplicate, [this](int) { m_document.addLevels({m_document.level()}, tr("Duplicate Level")); });
    on(m_delete, [this](int index) { m_document.removeLevel(index); });
    on(m_earlier, [this](int index) { m_document.moveLevel(index, index - 1); });
    on(m_later, [this](int index) { m_document.moveLevel(index, index + 1); });
    on(m_add, [this](int) {
        m_document.addLevels({blankLevel()}, tr("Add Level"));
        emit blankLevelAdded();
    });
    connect(&document, &SokobanDocument::currentLevelChanged, this, &LevelCommands::enable);
    enable();
}

void LevelCommands::enable()
{
    for (QAction* action : {m_previous, m_earlier})
        action->setEnabled(m_document.currentIndex() > 0);
    for (QAction* action : {m_next, m_later})
        action->setEnabled(m_document.currentIndex() + 1 < m_document.levelCount());
    m_delete->setEnabled(m_document.levelCount() > 1);
}

} // namespace gridwright
