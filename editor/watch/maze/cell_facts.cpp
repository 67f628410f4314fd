#include "editor/watch/maze/cell_facts.h"

#include "core/trace/rounded_f_g_h.h"
#include "editor/own_algorithms/variable_list.h"
#include "editor/watch/maze/run_group.h"
#include "editor/widgets/controls.h"

#include <QCoreApplication>
#include <QLocale>

namespace gridwright {
namespace {

struct CellFacts {
    Q_DECLARE_TR_FUNCTIONS(CellFacts)
};

QString rounded(double number)
{
    return roundedText(number, 2);
}

} // namespace

QString factsAbout(const MazeSource& source, CellId cell)
{
    QStringList facts;
    if (source.maze && source.maze->costOf(cell) > 1)
        facts += CellFacts::tr("Terrain: costs %1 to enter").arg(source.maze->costOf(cell));
    if (const Planes* planes = source.planes; planes && planes->has(Layer::Marks)) {
        const auto cost = planes->number(Note::Costs, indexOf(cell));
        const auto estimate = planes->number(Note::Estimates, indexOf(cell));
        if (const auto distance = planes->number(Note::Distances, indexOf(cell)))
            facts += CellFacts::tr("Distance: %Ln move(s)", nullptr, qRound(*distance));
        if (cost)
            facts +=
                (source.maze ? CellFacts::tr("g = %1, the cost so far") : CellFacts::tr("Lightest wall: %1"))
                    .arg(rounded(*cost));
        const ShownSum sum(cost.value_or(0), estimate.value_or(0), 2);
        if (estimate)
            facts += CellFacts::tr("h = %1, the estimate of the rest").arg(rounded(sum.h));
        if (cost && estimate)
            facts += CellFacts::tr("f = %1, their sum").arg(rounded(sum.f));
        if (planes->hasParent(cell))
            facts += CellFacts::tr("Reached from %1")
                         .arg(cellText(*source.topology,
                                       source.topology->follow(cell, planes->parentPort(cell)).cell));
    }
    if (source.program)
        facts += variableFactsAbout(*source.program, *source.topology, cell);
    return facts.isEmpty()
               ? QString()
               : CellFacts::tr("Cell %1").arg(cellText(*source.topology, cell)) + '\n' + facts.join('\n');
}

} // namespace gridwright
