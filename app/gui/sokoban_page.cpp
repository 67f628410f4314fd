#include "app/gui/sokoban_page.h"

#include "app/gui/templates.h"
#include "editor/canvas/transport.h"
#include "editor/play/sokoban_play_mode.h"
#include "editor/tools/sokoban_draw_mode.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "editor/workbench/level_strip.h"
#include "editor/workbench/sokoban_watch_mode.h"
#include "editor/workbench/verdict_panel.h"

namespace gridwright {

SokobanPage::SokobanPage(std::unique_ptr<Document> sokobanDocument)
    : Page(std::move(sokobanDocument)),
      m_levels(dynamic_cast<SokobanDocument&>(document())),
      m_check(new SolvabilityCheck(m_levels))
{
    m_check->setParent(&m_levels); // It must outlive the modes.
    auto draw = std::make_unique<SokobanDrawMode>(m_levels, scene());
    draw->addToPanel(new VerdictPanel(*m_check));
    connect(m_check, &SolvabilityCheck::stateChanged, draw.get(), [this, mode = draw.get()] {
        mode->setBlamed(m_check->result() ? m_check->result()->reason.cells : std::vector<Point>());
    });
    auto watch = std::make_unique<SokobanWatchMode>(m_levels, *m_check, scene());
    m_watch = watch.get();
    setModes(std::move(draw), std::move(watch), std::make_unique<SokobanPlayMode>(m_levels, scene()));
    addBelowCanvas(new LevelStrip(m_levels));
    addLevelActions();

    connect(m_check, &SolvabilityCheck::stateChanged, this, &SokobanPage::followCheck);
    connect(&m_levels, &SokobanDocument::currentLevelChanged, &view(), &CanvasView::fit);
}

QList<QAction*> SokobanPage::levelActions() const
{
    return Page::levelActions() + m_levelActions;
}

QString SokobanPage::status() const
{
    return m_check->summary();
}

void SokobanPage::testSolvability()
{
    if (modeId() == ModeId::Play)
        setMode(ModeId::Watch);
    m_check->start();
}

void SokobanPage::cancel()
{
    m_check->cancel();
}

void SokobanPage::addLevelActions()
{
    QAction* previous = makeAction(this, "previousLevel", tr("&Previous Level"),
                                   tr("Go to the previous level"), icon("step-back"), {Qt::Key_PageUp});
    QAction* next = makeAction(this, "nextLevel", tr("&Next Level"), tr("Go to the next level"),
                               icon("step-forward"), {Qt::Key_PageDown});
    QAction* add = makeAction(this, "addLevel", tr("&Add Level"), tr("Add an empty level to this collection"),
                              icon("add"));
    connect(previous, &QAction::triggered, this,
            [this] { m_levels.setCurrentIndex(m_levels.currentIndex() - 1); });
    connect(next, &QAction::triggered, this,
            [this] { m_levels.setCurrentIndex(m_levels.currentIndex() + 1); });
    connect(add, &QAction::triggered, this, [this] {
        setMode(ModeId::Draw);
        m_levels.appendLevel(blankLevel());
    });
    const auto enable = [this, previous, next] {
        previous->setEnabled(m_levels.currentIndex() > 0);
        next->setEnabled(m_levels.currentIndex() + 1 < m_levels.levelCount());
    };
    connect(&m_levels, &SokobanDocument::currentLevelChanged, this, enable);
    enable();
    m_levelActions = {previous, next, add};
}

// Whoever has gone on to play the level, or to another tab, is not pulled away to watch.
void SokobanPage::followCheck()
{
    emit statusChanged();
    if (m_watch->showsSearch() && modeId() == ModeId::Watch) {
        if (m_check->isRunning())
            m_watch->transport()->play();
    } else if (m_check->solution() && modeId() != ModeId::Play && isVisible()) {
        setMode(ModeId::Watch);
        m_watch->playSolution();
    }
}

} // namespace gridwright
