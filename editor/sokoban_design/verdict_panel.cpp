#include "editor/sokoban_design/verdict_panel.h"

#include "core/i18n/translation.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/verdict_card.h"

#include <QComboBox>
#include <QProgressBar>
#include <QSpinBox>

namespace gridwright {

VerdictPanel::VerdictPanel(SolvabilityCheck& check, Detail detail)
    : m_check(check),
      m_detail(detail),
      m_settings(new QWidget),
      m_objective(new QComboBox),
      m_timeLimit(new QSpinBox),
      m_test(makePrimaryButton("testSolvability", TR("Test Solvability"),
                               TR("Solve this level, or prove that it cannot be solved"))),
      m_cancel(makeButton("cancelTest", TR("Cancel"), TR("Stop searching"))),
      m_shorter(makeButton("takeShorter", {}, TR("Show the shortest solution that has been found since"))),
      m_bar(makeProgressBar(TR("Time used"))),
      m_effort(makeHint()),
      m_advice(makeHint(TR("The level may still be solvable. A longer time limit can tell."))),
      m_card(new VerdictCard)
{
    makeSectionLayout(m_settings)->addLayout(makeSettings());
    m_test->setProperty("primary", detail == Detail::Full);
    m_test->setProperty("compact", detail == Detail::Brief);
    m_card->setMinimumHeight(3 * fontMetrics().lineSpacing() + 8);
    QVBoxLayout* layout = makeSectionLayout(this);
    addWidgets(*layout, {m_card, m_shorter, m_advice, m_settings, m_test, m_cancel, m_bar, m_effort});

    connect(m_test, &QPushButton::clicked, &check, &SolvabilityCheck::start);
    connect(m_cancel, &QPushButton::clicked, &check, &SolvabilityCheck::cancel);
    connect(m_shorter, &QPushButton::clicked, &check, &SolvabilityCheck::takeShorterSolution);
    connect(&check, &SolvabilityCheck::shortened, this, &VerdictPanel::showState);
    connect(&check, &SolvabilityCheck::settingsChanged, this, &VerdictPanel::showSettings);
    connect(&check, &SolvabilityCheck::stateChanged, this, &VerdictPanel::showState);
    connect(&check, &SolvabilityCheck::studied, this, &VerdictPanel::showState);
    connect(&check, &SolvabilityCheck::progressed, this, &VerdictPanel::showProgress);
    onLanguageChange(this, [this] { showProgress(); });
    showSettings();
    showState();
}

QFormLayout* VerdictPanel::makeSettings()
{
    // In the order of Objective.
    for (const Message& name : {TR("Any solution"), TR("Fewest pushes"), TR("Fewest moves")})
        addLiveItem(m_objective, name);
    m_objective->setObjectName("objective");
    setLiveToolTip(m_objective, TR("Proving the fewest takes much longer than finding any solution"));
    m_timeLimit->setObjectName("timeLimit");
    setLiveToolTip(m_timeLimit, TR("After this long the answer is \"unknown\""));
    m_timeLimit->setRange(1, SolvabilityCheck::longestTimeLimit);
    setLive(m_timeLimit, "suffix", TR(" s"));
    connect(m_objective, &QComboBox::activated, this,
            [this](int index) { m_check.setObjective(static_cast<Objective>(index)); });
    connect(m_timeLimit, &QSpinBox::valueChanged, this,
            [this](int seconds) { m_check.setTimeLimit(Seconds(seconds)); });

    QFormLayout* form = makeFormLayout();
    addLiveRow(form, TR("Find"), m_objective);
    addLiveRow(form, TR("Time limit"), m_timeLimit);
    return form;
}

void VerdictPanel::showSettings()
{
    m_objective->setCurrentIndex(static_cast<int>(m_check.objective()));
    if (const auto seconds = static_cast<int>(m_check.timeLimit().count()); seconds != m_timeLimit->value()) {
        const QSignalBlocker quiet(m_timeLimit);
        m_timeLimit->setValue(seconds);
    }
}

void VerdictPanel::showState()
{
    const bool isRunning = m_check.isRunning();
    const auto& result = m_check.result();
    const bool isInFull =
        m_detail == Detail::Full || isRunning || (result && result->verdict == Verdict::Unknown);
    m_settings->setVisible(isInFull);
    m_test->setVisible(!isRunning);
    m_cancel->setVisible(isRunning || m_check.isShortening());
    m_bar->setVisible(isRunning);
    m_effort->setVisible(isRunning || (m_check.wasAsked() && result && result->nodes > 0));
    if (!result)
        m_card->showThinking();
    else if (m_check.solution())
        m_card->showVerdict(result->verdict, countsOf(result->solution, result->proved), TR("Solvable"));
    else
        m_card->showVerdict(result->verdict, result->reason.text);
    const auto& rating = m_check.rating();
    setLiveToolTip(m_card, m_check.solution() ? TR("A box line is a straight run of pushes, and a box change "
                                                   "is taking up a box. Twists are both together.")
                                              : Message());
    if (rating && m_check.solution())
        m_card->setDetail([summary = rating->summary(), parts = rating->partsText()] {
            return translated(summary) + '\n' + translated(parts);
        });
    showProgress();
    showShorter();
}

void VerdictPanel::showShorter()
{
    const Solution* shorter = m_check.shorterSolution();
    m_shorter->setVisible(shorter != nullptr);
    if (shorter)
        setLive(m_shorter, "text", TR("Shorter: %1").arg(countsOf(*shorter, Objective::AnySolution)));
}

void VerdictPanel::showProgress()
{
    const auto& result = m_check.result();
    const auto [nodes, elapsed] = result ? CheckProgress{result->nodes, result->elapsed} : m_check.progress();
    setShare(*m_bar, elapsed / m_check.timeLimit());
    const bool isUnknown = result && result->verdict == Verdict::Unknown;
    m_advice->setVisible(isUnknown);
    m_effort->setText(tr("%Ln position(s) in %1 s", nullptr, static_cast<int>(nodes))
                          .arg(QLocale().toString(elapsed.count(), 'f', elapsed < Seconds(1) ? 3 : 1)));
}

} // namespace gridwright
