#include "editor/watch/maze/narration_bar.h"

#include "editor/render/theme.h"
#include "editor/watch/maze/comparison_table.h"
#include "editor/watch/maze/narration.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/lesson_text.h"
#include "editor/widgets/remembered.h"
#include "editor/widgets/steady_label.h"

#include <QAction>
#include <QCheckBox>

namespace gridwright {

NarrationBar::NarrationBar()
    : m_story(new QWidget),
      m_sentence(new SteadyLabel("sentence", 2)),
      m_counters(new SteadyLabel("counters", 1)),
      m_options(new QWidget),
      m_byExpansion(makeOption("byExpansion", TR("Whole expansions"),
                               TR("Make one step of taking a cell and looking at all its neighbours"),
                               {Qt::Key_E})),
      m_ask(makeOption("askClass", TR("Ask the class"),
                       TR("Stop before each choice, and take a click on what comes next"), {Qt::Key_A})),
      m_skip(makeOption("skipBacktracking", TR("Skip backtracking"),
                        TR("Pass over the steps that only retreat, or that change nothing"))),
      m_table(new ComparisonTable)
{
    setObjectName("transportBar");
    remembered(m_skip.action, settings::skipsBacktracking);
    markAsLesson(m_sentence);
    markAsLesson(m_counters);
    m_options->setLayout(makeRow({m_byExpansion.box, m_ask.box, m_skip.box}));
    m_options->layout()->setContentsMargins({});

    auto* second = new QHBoxLayout;
    second->addWidget(m_counters, 1);
    second->addWidget(m_options);
    QVBoxLayout* story = makeSectionLayout(m_story);
    story->setSpacing(0);
    story->addWidget(m_sentence);
    story->addLayout(second);
    QVBoxLayout* layout = makeSectionLayout(this);
    layout->setContentsMargins(14, 4, 12, 4);
    addWidgets(*layout, {m_story, m_table});
    showHint({});
}

Stepping NarrationBar::stepping() const
{
    return {m_skip.action->isChecked(), m_byExpansion.action->isChecked(), m_ask.action->isChecked()};
}

void NarrationBar::setStepping(Stepping stepping) const
{
    m_skip.action->setChecked(stepping.skipsBacktracking);
    m_byExpansion.action->setChecked(stepping.isByExpansion);
    m_ask.action->setChecked(stepping.stopsBeforeChoices);
}

void NarrationBar::showControls(bool areShown)
{
    m_options->setVisible(areShown);
}

void NarrationBar::showHint(const LiveText& hint)
{
    m_table->hide();
    for (QWidget* part : std::initializer_list<QWidget*>{m_story, m_byExpansion.box, m_ask.box, m_skip.box})
        part->show();
    m_sentence->setPalette({});
    setLiveText(m_sentence, hint);
    m_counters->clear();
}

void NarrationBar::showRuns(const RunGroup& group, const Maze& maze)
{
    m_story->setVisible(!group.isComparison());
    m_table->setVisible(group.isComparison());
    if (group.isComparison())
        m_table->showRuns(group);
    else
        showStory(group, maze);
}

NarrationBar::Option NarrationBar::makeOption(const char* name, const Message& text, const Message& help,
                                              const QList<QKeySequence>& keys)
{
    const Option option{makeAction(this, name, text, help, {}, keys), new QCheckBox};
    option.action->setCheckable(true);
    option.box->setObjectName(name);
    option.box->setFocusPolicy(Qt::TabFocus);
    setLiveText(option.box, text);
    setLiveToolTip(option.box, help);
    connect(option.box, &QCheckBox::toggled, option.action, &QAction::setChecked);
    connect(option.action, &QAction::toggled, option.box, &QCheckBox::setChecked);
    connect(option.action, &QAction::toggled, this, &NarrationBar::steppingChanged);
    return option;
}

void NarrationBar::showStory(const RunGroup& group, const Maze& maze)
{
    const RunGroup::Member& member = group.members().front();
    const AlgorithmInfo& info = member.spec.info;
    m_byExpansion.box->setVisible(!member.spec.grid && !info.isMouse);
    m_ask.box->setVisible(info.isPredictable);
    m_skip.box->setVisible(std::ranges::any_of(info.pseudocode, &PseudocodeLine::isBacktracking));

    if (m_judgement && m_judgement->second != group.position())
        m_judgement.reset();
    QString sentence = group.stepping().isByExpansion ? narrationOfRound(member) : narrationOfStep(member);
    QPalette colours;
    if (m_judgement) {
        const auto& [isRight, reason] = m_judgement->first;
        sentence = isRight && info.weighsWalls ? reason + ' ' + sentence : reason;
        colours.setColor(QPalette::WindowText, isRight ? themeFor(palette()).good : themeFor(palette()).bad);
    }
    m_sentence->setPalette(colours);
    m_sentence->setText(group.position() == 0 ? tr("No step has been taken yet.") : sentence);
    m_counters->setForegroundRole(group.awaitsChoice() ? QPalette::Link : QPalette::PlaceholderText);
    m_counters->setText(group.awaitsChoice() ? ClassQuestion(member, maze).text() : countersOf(member));
}

} // namespace gridwright
