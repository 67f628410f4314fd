#include "editor/studio/pathfinder_form.h"

#include "core/i18n/translation.h"
#include "editor/widgets/controls.h"

#include <QComboBox>

namespace gridwright {

PathfinderForm::PathfinderForm() : m_algorithm(new QComboBox), m_diagonals(new QComboBox)
{
    m_algorithm->setObjectName("pathfinder");
    m_algorithm->setAccessibleName(tr("Pathfinder"));
    for (const Pathfinder& each : pathfinders())
        m_algorithm->addItem(translated(each.name));
    m_diagonals->setObjectName("diagonals");
    m_diagonals->setToolTip(tr("When a route may cross the corner between two cells"));
    for (const DiagonalRule& rule : diagonalRules())
        m_diagonals->addItem(translated(rule.name));

    QLabel* summary = makeHint(translated(pathfinder().summary));
    QPushButton* run = makePrimaryButton("solve", tr("Solve"),
                                         tr("Watch the search for a route from the start to the goal"));
    QFormLayout* form = makeFormLayout();
    form->addRow(tr("Diagonals"), m_diagonals);
    QVBoxLayout* layout = makeSectionLayout(this);
    layout->addWidget(m_algorithm);
    layout->addWidget(summary);
    layout->addLayout(form);
    layout->addWidget(run);

    connect(run, &QPushButton::clicked, this, &PathfinderForm::runRequested);
    connect(m_algorithm, &QComboBox::currentIndexChanged, summary,
            [this, summary] { summary->setText(translated(pathfinder().summary)); });
}

const Pathfinder& PathfinderForm::pathfinder() const
{
    return pathfinders()[m_algorithm->currentIndex()];
}

void PathfinderForm::setPathfinder(const Pathfinder& pathfinder)
{
    m_algorithm->setCurrentIndex(static_cast<int>(&pathfinder - pathfinders().data()));
}

Diagonals PathfinderForm::diagonals() const
{
    return diagonalRules()[m_diagonals->currentIndex()].diagonals;
}

} // namespace gridwright
