#include "core/base/error.h"
#include "core/i18n/translation.h"
#include "editor/canvas/canvas_view.h"
#include "editor/watch/maze/generator_form.h"
#include "editor/watch/maze/maze_watch_mode.h"
#include "editor/watch/maze/narration_bar.h"
#include "editor/watch/maze/pathfinder_form.h"
#include "editor/watch/maze/pointed_items.h"
#include "editor/watch/maze/scene_bar.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/verdict_card.h"

// The part of a maze's Watch mode that serves a lecture: presenting, scenes, and questions to the class.
namespace gridwright {

QList<QAction*> MazeWatchMode::commands() const
{
    return m_narration->steppingActions() << m_scenes->menuAction();
}

QWidget* MazeWatchMode::makeHeader()
{
    return m_scenes->parentWidget();
}

void MazeWatchMode::setPresented(bool isPresented)
{
    m_panel.setPresented(isPresented);
    m_narration->showControls(!isPresented);
    m_scenes->showControls(!isPresented);
    m_session.setPresented(isPresented);
    m_panel.offerMaze(m_session.hasUnusedMaze());
    const bool isIdle = !m_session.runs() && m_panel.task() != MazeWatchPanel::Task::Analyse;
    if (!isPresented || !isIdle || m_scenes->turn(-1) || m_scenes->turn(1))
        return;
    if (!formFor(m_panel.task() == MazeWatchPanel::Task::Generate).hasOwnAlgorithm())
        startTask(); // So that there is pseudocode to see.
}

bool MazeWatchMode::hasLessonInPanel() const
{
    if (m_session.runs())
        return !m_session.runs()->isComparison();
    return m_drag.isActive() || !m_panel.card().isHidden();
}

bool MazeWatchMode::turnScene(int direction)
{
    return m_scenes->turn(direction);
}

Scene MazeWatchMode::captureScene()
{
    m_session.control().pause();
    const RunGroup* runs = m_session.phase() == Phase::Demo ? nullptr : m_session.runs();
    Scene scene = runs ? m_setup : Scene();
    QStringList names;
    for (const RunGroup::Member& member :
         runs ? std::span(runs->members()) : std::span<const RunGroup::Member>())
        names += translated(member.spec.info.name);
    scene.name = (runs ? names.join(" / ") : tr("The maze")).toStdString();
    scene.step = runs ? runs->position() : 0;
    scene.stepsByExpansion = m_narration->stepping().isByExpansion;
    scene.asksClass = m_narration->stepping().stopsBeforeChoices;
    if (const auto area = view().shownArea()) {
        const auto rounded = [](double units) { return std::round(units * 100) / 100; };
        scene.view = {rounded(area->x()), rounded(area->y()), rounded(area->width()),
                      rounded(area->height())};
    }
    return scene;
}

void MazeWatchMode::showScene(const Scene& scene)
{
    takeKeyboard();
    if (m_panel.task() == MazeWatchPanel::Task::Analyse || !scene.algorithms.empty())
        m_panel.setTask(scene.generates ? MazeWatchPanel::Task::Generate : MazeWatchPanel::Task::Solve);
    stop();
    m_narration->setStepping(
        {m_narration->stepping().skipsBacktracking, scene.stepsByExpansion, scene.asksClass});
    try {
        if (!scene.algorithms.empty())
            formFor(scene.generates).setUp(scene);
    } catch (const Error& error) {
        showFailure(error.message());
        return;
    }
    // A file must never start a program.
    if (!scene.algorithms.empty() && formFor(scene.generates).hasOwnAlgorithm()) {
        m_hint = TR("This scene uses an algorithm of your own. Play or step to run it.");
        refresh();
    } else if (!scene.algorithms.empty()) {
        rerunTo(scene.step);
    }
    if (const auto area = scene.view)
        view().showArea({(*area)[0], (*area)[1], (*area)[2], (*area)[3]});
    else
        view().fit();
}

void MazeWatchMode::followStepping()
{
    if (!m_session.runs())
        return;
    m_session.runs()->setStepping(m_session.phase() == Phase::Demo
                                      ? Stepping{m_narration->stepping().skipsBacktracking}
                                      : m_narration->stepping());
    followRuns(false);
}

void MazeWatchMode::takeAnswer(WorklistItem answer)
{
    const RunGroup& runs = *m_session.runs();
    const ClassQuestion::Judgement judgement =
        ClassQuestion(runs.members().front(), shownMaze()).judge(answer);
    const StepCount next = runs.position() + (judgement.isRight ? 1 : 0);
    m_narration->setJudgement(judgement, next);
    if (judgement.isRight)
        m_session.control().seek(next);
    else
        showRuns();
}

// A finished maze of tiles has other cells than those that were carved.
bool MazeWatchMode::showsListedCells() const
{
    const RunGroup* runs = m_session.runs();
    return runs && !runs->isComparison() &&
           runs->members().front().spec.names.topology->spec() == m_painter[0].topology().spec();
}

void MazeWatchMode::markEntry(std::optional<WorklistItem> item)
{
    scene().setGhost(
        item && showsListedCells()
            ? std::optional(Ghost{.area = {}, .outline = outlineOfItem(m_painter[0].topology(), *item)})
            : std::nullopt);
}

AlgorithmForm& MazeWatchMode::formFor(bool generates) const
{
    if (generates)
        return m_panel.generatorForm();
    return m_panel.pathfinderForm();
}

} // namespace gridwright
