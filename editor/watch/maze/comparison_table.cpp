#include "editor/watch/maze/comparison_table.h"

#include "core/i18n/translation.h"
#include "editor/watch/maze/narration.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/lesson_text.h"
#include "editor/widgets/steady_label.h"

#include <QGridLayout>

namespace gridwright {
namespace {

constexpr int tableRows = 5;
constexpr int tableColumns = 6;

QString countText(std::int64_t value)
{
    return QLocale().toString(qint64{value});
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

QStringList resultsOf(const RunGroup::Member& member)
{
    if (!member.run->isAtEnd()) {
        const Planes& planes = member.run->trace().planes();
        return {member.spec.grid ? "…" : countText(planes.fact(Fact::Expansions)), "…", "…",
                sentenceOfStep(member)};
    }
    if (const auto* made = member.result<Generated>()) {
        const double share = 100.0 * static_cast<double>(made->statistics.deadEnds) /
                             static_cast<double>(made->statistics.cells);
        return {ComparisonTable::tr("%L1%").arg(share, 0, 'f', 1), countText(made->statistics.loops()),
                countText(made->routeMoves), ComparisonTable::tr("Finished")};
    }
    const RouteResult& route = *member.result<RouteResult>();
    if (route.verdict != Verdict::Solved)
        return {member.spec.grid ? "–" : countText(route.expanded), "–", "–", translated(route.reason.text)};
    return {countText(route.expanded), countText(route.moves()), roundedText(route.cost, 3),
            translated(nameOf(route.verdict))};
}

} // namespace

ComparisonTable::ComparisonTable() : m_cells(new QGridLayout(this))
{
    markAsLesson(this);
    m_cells->setContentsMargins({});
    m_cells->setVerticalSpacing(0);
    m_cells->setHorizontalSpacing(16);
    for (int row = 0; row < tableRows; ++row) {
        for (int column = 0; column < tableColumns; ++column) {
            // The texts take what room is left, and must not ask for more.
            const bool isLast = column == tableColumns - 1;
            QLabel* cell = isLast ? new SteadyLabel("result", 1) : makeLabel();
            cell->setObjectName("result");
            cell->setWordWrap(false);
            cell->setForegroundRole(row == 0 ? QPalette::PlaceholderText : QPalette::WindowText);
            cell->setAlignment(Qt::AlignVCenter | (column == 0 || isLast ? Qt::AlignLeft : Qt::AlignRight));
            m_cells->addWidget(cell, row, column);
        }
    }
    m_cells->setColumnStretch(tableColumns - 1, 1);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void ComparisonTable::showRuns(const RunGroup& group)
{
    std::vector rows{
        group.members().front().spec.grid
            ? QStringList{tr("Generator"), tr("Steps"), tr("Dead ends"), tr("Loops"), tr("Route"), {}}
            : QStringList{tr("Algorithm"), tr("Steps"), tr("Expanded"), tr("Moves"), tr("Cost"), {}}};
    for (const RunGroup::Member& member : group.members())
        rows.push_back(QStringList{translated(member.spec.info.name), countText(member.run->position())} +
                       resultsOf(member));
    for (int row = 0; row < tableRows; ++row) {
        for (int column = 0; column < tableColumns; ++column) {
            auto* cell = qobject_cast<QLabel*>(m_cells->itemAtPosition(row, column)->widget());
            cell->setVisible(row < std::ssize(rows));
            cell->setText(row < std::ssize(rows) ? rows[row][column] : QString());
            const bool isBest =
                group.isAtEnd() && row > 0 && row < std::ssize(rows) && isLeast(group, row - 1, column);
            if (isBest != cell->font().bold())
                cell->setStyleSheet(isBest ? "font-weight: bold" : "font-weight: normal");
        }
    }
}

} // namespace gridwright
