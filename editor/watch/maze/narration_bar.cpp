#include "editor/watch/maze/narration_bar.h"

#include "core/i18n/translation.h"
#include "core/trace/mouse_notes.h"
#include "core/trace/rounded_f_g_h.h"
#include "editor/watch/maze/run_specs.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/remembered.h"

#include <QCheckBox>
#include <QEvent>
#include <QStylePainter>

namespace gridwright {
namespace {

constexpr int tableRows = 5;
constexpr int tableColumns = 6;
constexpr std::size_t mostSorted = 200'000; // Finding the least of a larger heap would cost a frame.

// Its text changes every frame, and must not move the canvas when it does. What does not fit is in its
// tooltip.
class SteadyLabel : public QLabel {
public:
    SteadyLabel(const char* name, bool isHint)
    {
        setObjectName(name);
        setTextFormat(Qt::PlainText);
        setForegroundRole(isHint ? QPalette::PlaceholderText : QPalette::WindowText);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setFixedHeight(fontMetrics().height() + 2);
    }

protected:
    bool event(QEvent* event) override
    {
        if (event->type() == QEvent::ToolTip)
            setToolTip(shownText() == text() ? QString() : asPlainToolTip(text()));
        return QLabel::event(event);
    }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        QStylePainter(this).drawItemText(contentsRect(), static_cast<int>(alignment()), palette(),
                                         isEnabled(), shownText(), foregroundRole());
    }

private:
    QString shownText() const
    {
        return fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width());
    }
};

QString number(std::int64_t value)
{
    return QLocale().toString(qint64{value});
}

QString mouseText(const Planes& planes)
{
    const auto score = planes.number(Note::Mouse, static_cast<std::size_t>(MouseWord::Score));
    if (!score)
        return {};
    const auto word = [&](MouseWord which) { return number(mouseWordIn(planes, which)); };
    return NarrationBar::tr("At (%1, %2) by its own count. Distance %3, turns %4, score %5.")
        .arg(word(MouseWord::OwnX), word(MouseWord::OwnY), word(MouseWord::Distance), word(MouseWord::Turns),
             roundedText(*score, 2));
}

QString worklistText(const RunGroup::Member& member, const Topology& topology)
{
    const WorklistKind kind = member.spec.info.worklist;
    const Planes& planes = member.run->trace().planes();
    if (member.spec.info.isMouse)
        return mouseText(planes);
    if (kind == WorklistKind::None)
        return {};
    // In the order of WorklistKind.
    const std::array names{QString(), NarrationBar::tr("Stack of %L1, from the top:"),
                           NarrationBar::tr("Queue of %L1, from the front:"),
                           NarrationBar::tr("List of %L1:"), NarrationBar::tr("Heap of %L1, least first:")};
    const std::size_t size = worklistSize(planes);
    const std::size_t most = kind == WorklistKind::Heap ? 5 : 8;
    QString text = names[static_cast<std::size_t>(kind)].arg(size);

    for (const auto& [cell, priority] :
         worklistIn(planes, kind, kind == WorklistKind::Heap && size > mostSorted ? 0 : most)) {
        text += "   " + cellText(topology, cell);
        if (priority)
            text += " = " + roundedText(*priority, 1);
    }
    return size > most ? text + "   …" : text;
}

// Of the runs that have found a route.
bool isLeast(const RunGroup& group, int member, int column)
{
    const auto scoreOf = [column](const RunGroup::Member& each) {
        const auto* route = each.result<RouteResult>();
        if (!route || route->verdict != Verdict::Solved)
            return HUGE_VAL;
        return std::array{HUGE_VAL,
                          static_cast<double>(each.run->position()),
                          static_cast<double>(route->expanded),
                          static_cast<double>(route->moves()),
                          route->cost,
                          HUGE_VAL}[column];
    };
    const double score = scoreOf(group.members()[member]);
    return score < HUGE_VAL &&
           qFuzzyCompare(score, std::ranges::min(group.members() | std::views::transform(scoreOf)));
}

// The numbers behind a step of A*, and whether they decided it.
QString sumsText(const RunGroup::Member& member)
{
    const Trace& trace = member.run->trace();
    const Step* step = trace.stepBefore(trace.position());
    if (member.spec.info.id != "astar" || !step || step->subject == noCell)
        return {};
    const auto cost = trace.planes().number(Note::Costs, indexOf(step->subject));
    const auto estimate = trace.planes().number(Note::Estimates, indexOf(step->subject));
    if (!cost || !estimate || trace.planes().mark(step->subject) == Mark::Route)
        return {};
    const ShownSum sum(*cost, *estimate, 1);
    QString sums =
        QString(" f = %1 + %2 = %3").arg(roundedText(sum.g, 1), roundedText(sum.h, 1), roundedText(sum.f, 1));
    if (trace.planes().mark(step->subject) != Mark::Current || worklistSize(trace.planes()) > mostSorted)
        return sums;
    const auto next = worklistIn(trace.planes(), WorklistKind::Heap, 1);
    if (next.empty() ||
        !qFuzzyCompare(static_cast<float>(*next.front().priority), static_cast<float>(*cost + *estimate)))
        return sums;
    return *estimate < trace.planes().number(Note::Estimates, indexOf(next.front().cell))
               ? NarrationBar::tr("%1. Of equals, the least h goes first.").arg(sums)
               : NarrationBar::tr("%1. Of equals, the first in reading order goes first.").arg(sums);
}

QStringList resultsOf(const RunGroup::Member& member)
{
    if (!member.run->isAtEnd())
        return {"…", "…", "…"};
    if (const auto* made = member.result<Generated>()) {
        const double share = 100.0 * static_cast<double>(made->statistics.deadEnds) /
                             static_cast<double>(made->statistics.cells);
        return {NarrationBar::tr("%L1%").arg(share, 0, 'f', 1), number(made->statistics.loops()),
                number(made->routeMoves), NarrationBar::tr("Finished")};
    }
    const RouteResult& route = *member.result<RouteResult>();
    if (route.verdict != Verdict::Solved)
        return {member.spec.grid ? "–" : number(route.expanded), "–", "–", translated(route.reason.text)};
    return {number(route.expanded), number(route.moves()), roundedText(route.cost, 3),
            translated(nameOf(route.verdict))};
}

} // namespace

NarrationBar::NarrationBar()
    : m_story(new QWidget),
      m_sentence(new SteadyLabel("sentence", false)),
      m_worklist(new SteadyLabel("agenda", true)),
      m_skip(new QCheckBox),
      m_table(new QWidget),
      m_cells(new QGridLayout(m_table))
{
    setObjectName("transportBar");
    m_skip->setObjectName("skipBacktracking");
    setLiveText(m_skip, TR("Skip backtracking"));
    setLiveToolTip(m_skip, TR("Pass over the steps that only retreat, or that change nothing"));
    m_skip->setFocusPolicy(Qt::TabFocus);
    remember(m_skip, settings::skipsBacktracking);
    auto* lines = new QGridLayout(m_story);
    lines->addWidget(m_sentence, 0, 0);
    lines->addWidget(m_skip, 0, 1);
    lines->addWidget(m_worklist, 1, 0, 1, 2);
    lines->setColumnStretch(0, 1);

    for (int row = 0; row < tableRows; ++row) {
        for (int column = 0; column < tableColumns; ++column) {
            auto* cell = new SteadyLabel("result", row == 0);
            const bool isText = column == 0 || column == tableColumns - 1;
            cell->setAlignment(isText ? Qt::AlignLeft : Qt::AlignRight);
            cell->setContentsMargins(column == tableColumns - 1 ? 24 : 0, 0, 0, 0);
            m_cells->addWidget(cell, row, column);
            m_cells->setColumnStretch(column, std::array{5, 2, 3, 2, 2, 14}[column]);
        }
    }
    QVBoxLayout* layout = makeSectionLayout(this);
    layout->setContentsMargins(14, 6, 12, 6);
    for (QGridLayout* grid : {lines, m_cells}) {
        grid->setContentsMargins({});
        grid->setVerticalSpacing(1);
        layout->addWidget(grid->parentWidget());
    }
    connect(m_skip, &QCheckBox::toggled, this, &NarrationBar::skippingChanged);
    showHint({});
}

bool NarrationBar::skipsBacktracking() const
{
    return m_skip->isChecked();
}

void NarrationBar::showHint(const LiveText& hint)
{
    m_table->hide();
    m_story->show();
    m_worklist->show();
    m_skip->show();
    setLiveText(m_sentence, hint);
    setLiveText(m_worklist,
                TR("During a run, point at a cell for its numbers, or click it to run until it is touched."));
}

void NarrationBar::showRuns(const RunGroup& group, const Topology& topology)
{
    const auto gridOf = [&](const RunGroup::Member& member) -> const Topology& {
        return member.spec.grid ? *member.spec.grid : topology;
    };
    m_story->setVisible(!group.isComparison());
    m_table->setVisible(group.isComparison());
    const RunGroup::Member& first = group.members().front();
    if (!group.isComparison()) {
        m_sentence->setText(first.run->position() == 0 ? tr("No step has been taken yet.")
                                                       : narrationOf(first, gridOf(first)) + sumsText(first));
        m_worklist->setText(worklistText(first, gridOf(first)));
        for (QWidget* part : std::initializer_list<QWidget*>{m_worklist, m_skip})
            part->setVisible(!first.spec.info.isProgram || first.spec.info.isMouse);
        return;
    }
    std::vector rows{
        first.spec.grid
            ? QStringList{tr("Generator"), tr("Steps"), tr("Dead ends"), tr("Loops"), tr("Route"), {}}
            : QStringList{tr("Algorithm"), tr("Steps"), tr("Expanded"), tr("Moves"), tr("Cost"), {}}};
    for (const RunGroup::Member& member : group.members()) {
        rows.push_back(QStringList{translated(member.spec.info.name), number(member.run->position())} +
                       resultsOf(member));
        if (!member.run->isAtEnd())
            rows.back() += narrationOf(member, gridOf(member));
    }
    showTable(rows, group);
}

void NarrationBar::showTable(const std::vector<QStringList>& rows, const RunGroup& group)
{
    for (int row = 0; row < tableRows; ++row) {
        for (int column = 0; column < tableColumns; ++column) {
            auto* cell = qobject_cast<QLabel*>(m_cells->itemAtPosition(row, column)->widget());
            cell->setVisible(row < std::ssize(rows));
            cell->setText(row < std::ssize(rows) ? rows[row][column] : QString());
            QFont font = cell->font();
            font.setBold(group.isAtEnd() && row > 0 && row < std::ssize(rows) &&
                         isLeast(group, row - 1, column));
            cell->setFont(font);
        }
    }
}

} // namespace gridwright
