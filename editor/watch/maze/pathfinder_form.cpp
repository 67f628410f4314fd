#include "editor/watch/maze/pathfinder_form.h"

#include "core/i18n/translation.h"
#include "editor/widgets/controls.h"

#include <QComboBox>

namespace gridwright {
namespace {

std::vector<const AlgorithmInfo*> pathfinderChoices()
{
    std::vector<const AlgorithmInfo*> all;
    for (const Pathfinder& pathfinder : pathfinders())
        all.push_back(&pathfinder);
    return all;
}

} // namespace

PathfinderForm::PathfinderForm(const MazeDocument& document)
    : AlgorithmForm(
          "pathfinder", pathfinderChoices(), false,
          makePrimaryButton("solve", {}, TR("Watch the search for a route from the start to the goal")),
          TR("Solve")),
      m_document(document),
      m_diagonals(new QComboBox),
      m_parameters(settings())
{
    m_diagonals->setObjectName("diagonals");
    setLiveToolTip(m_diagonals, TR("When a route may cross the corner between two cells"));
    for (const DiagonalRule& rule : diagonalRules())
        addLiveItem(m_diagonals, rule.name);
    addLiveRow(settings(), TR("Diagonals"), m_diagonals);
    connect(&document, &Document::boardChanged, this,
            [this, hadTerrain = document.maze().hasTerrain()](const QRect& units) mutable {
                if (const bool hasTerrain = m_document.maze().hasTerrain();
                    std::exchange(hadTerrain, hasTerrain) != hasTerrain || units.isNull() || chosen().isMouse)
                    followChoice();
            });
    PathfinderForm::followChoice();
}

RouteOptions PathfinderForm::options() const
{
    return {hasDiagonals() ? diagonalRules()[m_diagonals->currentIndex()].diagonals : Diagonals::Never,
            m_parameters.values()};
}

void PathfinderForm::setShortest()
{
    choose(shortestPathfinder(m_document.maze(), options().diagonals));
    m_parameters.setValues(completed({}, pathfinder().parameters));
}

std::vector<RunSpec> PathfinderForm::specs(const std::vector<StepCount>& resets) const
{
    std::vector<RunSpec> all;
    for (const AlgorithmInfo* compared : comparedAlgorithms())
        all.push_back(solving(static_cast<const Pathfinder&>(*compared), m_document.snapshot(), options()));
    if (chosen().isMouse && !resets.empty())
        all.front() = solving(pathfinderFor(chosenOwn()->program, {.resets = resets}), m_document.snapshot(),
                              options());
    return all;
}

bool PathfinderForm::hasDiagonals() const
{
    return m_document.maze().topology().spec().shape == Shape::Square && !chosen().isMouse;
}

void PathfinderForm::followChoice()
{
    settings()->setRowVisible(m_diagonals, hasDiagonals());
    m_parameters.show(pathfinder().parameters);
    for (const AlgorithmInfo* each : algorithms()) {
        if (each)
            setComparable(*each,
                          static_cast<const Pathfinder*>(each)->objectionTo(m_document.maze()).isEmpty());
    }
    showObjection(pathfinder().objectionTo(m_document.maze()));
}

} // namespace gridwright
