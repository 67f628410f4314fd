#include "editor/watch/maze/narration.h"

#include "core/i18n/translation.h"
#include "core/trace/mouse_notes.h"
#include "core/trace/recent_steps.h"
#include "core/trace/rounded_f_g_h.h"
#include "core/trace/weighed_wall.h"
#include "editor/widgets/controls.h"

#include <QCoreApplication>

namespace gridwright {
namespace {

QString sumText(const QString& name, double first, double second)
{
    const ShownSum sum(first, second, 1);
    return QString("%1 = %2 + %3 = %4")
        .arg(name, roundedText(sum.g, 1), roundedText(sum.h, 1), roundedText(sum.f, 1));
}

class Narration {
    Q_DECLARE_TR_FUNCTIONS(Narration)

public:
    // It tells of the steps from this position to the playhead.
    Narration(const RunGroup::Member& member, StepCount from)
        : m_spec(member.spec),
          m_trace(member.run->trace()),
          m_planes(m_trace.planes()),
          m_from(from),
          m_steps(m_trace, from),
          m_changes(worklistChangesIn(m_steps))
    {
    }

    QString ofLastStep(bool hasFigures) const
    {
        const Step* step = m_trace.stepBefore(m_trace.position());
        if (!step)
            return {};
        if (!hasFigures)
            return sentenceOf(*step);
        QString figures;
        if (step->role == StepRole::Choice && m_spec.info.weighsWalls)
            figures = tr("It weighs %L1.").arg(m_planes.fact(Fact::LatestWeight));
        else if (step->role == StepRole::Choice && isSearch())
            figures = takenFigures(step->subject) + tieBreak(step->subject);
        else if (!m_changes.entered.empty() || !m_changes.improved.empty())
            figures = isSearch() && step->subject != noCell ? reachedFigures(step->subject) : QString();
        return QString(sentenceOf(*step) + ' ' + figures).trimmed();
    }

    QString ofRound() const
    {
        const Step& first = *m_trace.stepBefore(m_from + 1);
        if (first.role != StepRole::Choice || !isSearch())
            return QString(sentenceOf(first) + ' ' + sentenceOf(*m_trace.stepBefore(m_trace.position())))
                .trimmed();
        QStringList found;
        QStringList improved;
        for (StepCount position = m_from + 2; position <= m_trace.position(); ++position) {
            const CellId cell = m_trace.stepBefore(position)->subject;
            const auto isIn = [cell](const auto& entries) {
                return std::ranges::count(entries, cell, &WorklistItem::cell) > 0;
            };
            if (!isIn(m_changes.entered) && !isIn(m_changes.improved))
                continue;
            const QString figures = reachedFigures(cell, false);
            (isIn(m_changes.entered) ? found : improved) +=
                m_spec.names.of(cell) + (figures.isEmpty() ? "" : ": " + figures);
        }
        QStringList sentences{tr("Expanded %1.").arg(m_spec.names.of(first.subject))};
        sentences += found.isEmpty() ? tr("Found nothing new.") : tr("Found %1.").arg(found.join("; "));
        if (!improved.isEmpty())
            sentences += tr("Improved %1.").arg(improved.join("; "));
        return sentences.join(' ');
    }

    static QString counters(const RunSpec& spec, const Planes& planes)
    {
        if (const auto score = planes.number(Note::Mouse, static_cast<std::size_t>(MouseWord::Score))) {
            const auto word = [&](MouseWord which) {
                return QLocale().toString(qint64{mouseWordIn(planes, which)});
            };
            return tr("At (%1, %2) by its own count. Distance %3, turns %4, score %5.")
                .arg(word(MouseWord::OwnX), word(MouseWord::OwnY), word(MouseWord::Distance),
                     word(MouseWord::Turns), roundedText(*score, 2));
        }
        if (const auto sets = static_cast<int>(planes.fact(Fact::Sets)); sets > 0)
            return tr("%Ln set(s) of joined cells", nullptr, sets);
        return spec.grid
                   ? QString()
                   : tr("%Ln cell(s) expanded", nullptr, static_cast<int>(planes.fact(Fact::Expansions)));
    }

private:
    bool isSearch() const
    {
        return !m_spec.grid &&
               (m_spec.info.worklist == WorklistKind::Heap || m_spec.info.worklist == WorklistKind::Queue);
    }
    std::optional<double> numberOf(Note note, CellId cell) const
    {
        return m_planes.number(note, indexOf(cell));
    }

    QString sentenceOf(const Step& step) const
    {
        QString sentence = translated(m_spec.info.pseudocode[step.line].sentence);
        if (const auto wall = latestWallIn(m_planes); wall && step.role == StepRole::Choice)
            sentence.replace("%1", m_spec.names.of(*wall));
        else if (step.subject != noCell)
            sentence.replace("%1", m_spec.names.of(step.subject));
        return step.sourceLine == 0 ? sentence
                                    : tr("Line %1. %2").arg(step.sourceLine).arg(sentence).trimmed();
    }

    QString takenFigures(CellId cell) const
    {
        const auto cost = numberOf(Note::Costs, cell);
        const auto estimate = numberOf(Note::Estimates, cell);
        if (cost && estimate)
            return sumText("f", *cost, *estimate);
        if (estimate)
            return "h = " + roundedText(*estimate, 1);
        // A cell that two searches have reached shows the cost of only one.
        const auto priority = m_changes.left.empty() ? std::nullopt : m_changes.left.front().priority;
        return priority ? "g = " + roundedText(*priority, 1) : QString();
    }

    QString tieBreak(CellId cell) const
    {
        const auto cost = numberOf(Note::Costs, cell);
        const auto estimate = numberOf(Note::Estimates, cell);
        if (m_spec.info.id != "astar" || !cost || !estimate || worklistSize(m_planes) > mostListedEntries)
            return {};
        const auto next = worklistIn(m_planes, WorklistKind::Heap, 1);
        if (next.empty() || !areTied(*next.front().priority, *cost + *estimate))
            return {};
        return *estimate < numberOf(Note::Estimates, next.front().cell)
                   ? tr(". Of equals, the least h goes first.")
                   : tr(". Of equals, the first in reading order goes first.");
    }

    // The list beside the board has f, so a whole round can do without it.
    QString reachedFigures(CellId cell, bool hasTotal = true) const
    {
        const auto cost = numberOf(Note::Costs, cell);
        const auto estimate = numberOf(Note::Estimates, cell);
        if (!cost && estimate)
            return "h = " + roundedText(*estimate, 1);
        if (!cost) {
            const double depth = numberOf(Note::Distances, cell).value_or(0);
            return depth > 0 ? sumText(tr("depth"), depth - 1, 1) : QString();
        }
        const auto source = Planes::numberIn(m_planes.fact(Fact::SourceCost));
        if (!m_steps.hasChanged(Note::Costs, indexOf(cell)))
            return {};
        QString figures = source ? sumText("g", *source, *cost - *source) : "g = " + roundedText(*cost, 1);
        if (const auto former = Planes::numberIn(m_steps.before(Note::Costs, indexOf(cell))))
            figures = tr("%1, down from %2").arg(figures, roundedText(*former, 1));
        return estimate && hasTotal ? tr("%1, so %2").arg(figures, sumText("f", *cost, *estimate)) : figures;
    }

    const RunSpec& m_spec;
    const Trace& m_trace;
    const Planes& m_planes;
    StepCount m_from;
    RecentSteps m_steps;
    WorklistChanges m_changes;
};

} // namespace

QString sentenceOfStep(const RunGroup::Member& member)
{
    return Narration(member, member.run->position()).ofLastStep(false);
}

QString narrationOfStep(const RunGroup::Member& member)
{
    return Narration(member, member.run->position() - 1).ofLastStep(true);
}

QString narrationOfRound(const RunGroup::Member& member)
{
    const Trace& trace = member.run->trace();
    const StepCount start = startOfRound(trace);
    const Step* first = trace.stepBefore(start + 1);
    // A search's expansion that found nothing is one step too, but the class should hear that it found
    // nothing.
    const bool isExpansion = first && first->role == StepRole::Choice && !member.spec.grid;
    const Step* next = trace.stepBefore(trace.position() + 1);
    const bool isWhole = start + 1 < trace.position() ||
                         (next && next->role == StepRole::Choice &&
                          member.spec.info.worklist != WorklistKind::Stack && member.spec.info.isPredictable);
    return isExpansion && isWhole ? Narration(member, start).ofRound() : narrationOfStep(member);
}

QString countersOf(const RunGroup::Member& member)
{
    return Narration::counters(member.spec, member.run->trace().planes());
}

std::optional<WorklistItem> latestWallIn(const Planes& planes)
{
    const std::uint32_t latest = planes.fact(Fact::LatestWall);
    if (latest == 0)
        return std::nullopt;
    return WorklistItem(WeighedWall::cellOf(latest - 1), WeighedWall::portOf(latest - 1));
}

bool areTied(double one, double other)
{
    return std::abs(one - other) <= 1e-4 + 1e-6 * std::abs(one);
}

} // namespace gridwright
