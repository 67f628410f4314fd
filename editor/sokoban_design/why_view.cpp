#include "editor/sokoban_design/why_view.h"

#include "editor/widgets/controls.h"

#include <QPushButton>

namespace gridwright {

WhyView::WhyView(const SokobanDocument& document, const SolvabilityCheck& check, PlayerRecord& record)
    : m_document(document),
      m_check(check),
      m_record(record),
      m_text(makeLabel()),
      m_showClosest(makeToggle("showClosest", TR("Show the Closest Position"),
                               TR("The position with the most boxes on goals that can be reached"))),
      m_showShortcut(makeToggle("showShortcut", TR("Show Where They Part"),
                                TR("The push at which the solver's solution leaves yours")))
{
    m_text->setObjectName("auditWarning");
    QVBoxLayout* layout = makeSectionLayout(this);
    layout->setSpacing(5);
    addWidgets(*layout, {m_text, m_showClosest, m_showShortcut});

    connect(m_showClosest, &QPushButton::toggled, this, &WhyView::findClosest);
    connect(&check, &SolvabilityCheck::stateChanged, this, &WhyView::followCheck);
    connect(&check, &SolvabilityCheck::studied, this, &WhyView::showState);
    connect(&document, &SokobanDocument::recordsChanged, this, &WhyView::followCheck);
    connect(&record, &PlayerRecord::changed, this, &WhyView::followCheck);
    followCheck();
}

std::optional<Annotation> WhyView::annotation() const
{
    if (m_showClosest->isChecked() && m_closest) {
        const Board& board = m_closest->board;
        return Annotation{
            .blamed = pointsWhere(board.size(),
                                  [&](Point point) { return board[point].box && !board[point].goal; }),
            .preview = board};
    }
    if (!m_showShortcut->isChecked() || !m_shortcut)
        return std::nullopt;
    const auto [box, direction] = m_shortcut->shorterPush;
    return Annotation{
        .markers = {{Marker::Vacated, m_shortcut->longerPush.box + m_shortcut->longerPush.direction},
                    {Marker::Chosen, box},
                    {Marker::Target, box + direction}},
        .preview = m_shortcut->position,
        .hasRulers = true};
}

QPushButton* WhyView::makeToggle(const char* name, const Message& text, const Message& help) const
{
    QPushButton* button = makeButton(name, text, help);
    button->setProperty("compact", true);
    button->setCheckable(true);
    connect(button, &QPushButton::toggled, this, &WhyView::showState);
    return button;
}

std::optional<Solution> WhyView::beatenSolution() const
{
    const Solution& found = *m_check.solution();
    for (const Objective objective : {Objective::FewestPushes, Objective::FewestMoves}) {
        std::optional<Solution> own = m_record.bestWin(objective);
        if (!own)
            own = bestSolutionOf(m_document.level(), objective);
        if (own && (objective == Objective::FewestPushes ? found.pushes < own->pushes
                                                         : found.moves.size() < own->moves.size()))
            return own;
    }
    return std::nullopt;
}

void WhyView::followCheck()
{
    m_job.cancel();
    m_closest.reset();
    m_shortcut.reset();
    m_warning = {};
    if (const auto beaten = m_check.solution() ? beatenSolution() : std::nullopt) {
        m_warning = (m_record.bestWin(Objective::FewestPushes)
                         ? TR("The solver beats your solution of %1. Is there a shortcut?")
                         : TR("The solver beats the stored solution of %1. Is there a shortcut?"))
                        .arg(countsOf(*beaten));
        m_shortcut = shortcutOf(m_document.board(), *beaten, *m_check.solution());
    } else if (m_check.solution() && !m_document.level().records.empty() &&
               solutionsOf(m_document.level()).empty()) {
        m_warning = TR("None of the stored moves solves the level as it is now.");
    }
    m_showClosest->setChecked(false);
    m_showShortcut->setChecked(m_showShortcut->isChecked() && m_shortcut);
    showState();
}

void WhyView::findClosest()
{
    if (!m_showClosest->isChecked() || m_closest || m_job.isRunning())
        return;
    const auto onFinished = [this](ClosestPosition closest) {
        m_closest = std::move(closest);
        showState();
    };
    m_job.start(
        [board = m_document.board()](const JobContext<>& context) {
            return closestPositionOf(board, {.stop = context.stop});
        },
        {.onFinished = onFinished, .onFailed = [this](const Message& cause) { setLiveText(m_text, cause); }});
}

void WhyView::showState()
{
    const bool isLost = m_check.result() && m_check.result()->verdict == Verdict::Unsolvable;
    Message text = m_warning;
    if (m_showClosest->isChecked())
        text = m_closest ? m_closest->description() : TR("Looking…");
    else if (m_showShortcut->isChecked() && m_shortcut)
        text = m_shortcut->description();
    else if (isLost && m_check.lostBoxes() && m_check.blamed() == m_check.lostBoxes()->boxes)
        text = m_check.lostBoxes()->description(boxesOn(m_document.board()).size());
    setLiveText(m_text, text);
    m_text->setVisible(!text.isEmpty());
    m_showClosest->setVisible(isLost);
    m_showShortcut->setVisible(m_shortcut.has_value());
    emit annotationChanged();
}

} // namespace gridwright
