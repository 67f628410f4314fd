#include "core/import/text/directions.h"

#include "core/base/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace gridwright {
namespace {

// A symbol that just one cell has.
struct LoneMark {
    Symbol* symbol;
    Point cell;

    bool isNamed(std::string_view letter) const { return lowerCased(symbol->name) == letter; }
    bool isNumber() const { return parseNumber<int>(symbol->name).has_value(); }
    // How much likelier it is to be the start than the goal.
    Penalty leadAsStart() const { return symbol->inMaze[Role::Goal] - symbol->inMaze[Role::Start]; }

    // The lead is so small that the choice is announced.
    void leanTo(Role end) const
    {
        RolePenalties& penalties = symbol->inMaze;
        penalties[end] = std::min(penalties[Role::Start], penalties[Role::Goal]);
        penalties[end == Role::Start ? Role::Goal : Role::Start] = penalties[end] + 1;
    }
};

// In reading order.
std::vector<LoneMark> loneMarksIn(Transcript& transcript, const std::vector<std::size_t>& counts)
{
    std::vector<LoneMark> marks;
    const SymbolGrid& grid = transcript.grids.front();
    for (std::size_t id = 0; id < counts.size(); ++id) {
        if (counts[id] == 1 && !trimmed(transcript.symbols[id].name).empty())
            marks.push_back({&transcript.symbols[id], *firstCellWith(grid, static_cast<SymbolId>(id))});
    }
    std::ranges::sort(marks, {}, [&](const LoneMark& mark) { return grid.size().indexOf(mark.cell); });
    return marks;
}

// In French, Spanish and Portuguese the way out begins with an S, and the way in with an E.
bool callsExitS(const QString& prose)
{
    static const QRegularExpression exit("sortie|salida|sa(i|í)da",
                                         QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression start("start", QRegularExpression::CaseInsensitiveOption);
    return prose.contains(exit) && !prose.contains(start);
}

// Mazes run from top left to bottom right more often than not. That outweighs a weak convention, but not
// that numbers count up. To outweigh the English S and E, both must be right inside the corners.
bool runsFrom(const LoneMark& first, const LoneMark& last, Size size)
{
    const Point near = first.cell;
    const Point far = Point{size.width - 1, size.height - 1} - last.cell;
    if (first.isNamed("e") && last.isNamed("s"))
        return std::max(near.x, near.y) == 1 && std::max(far.x, far.y) == 1;
    const Penalty against = last.leadAsStart() - first.leadAsStart();
    return against >= 0 && against < clearLead && !(first.isNumber() && last.isNumber()) &&
           2 * std::max(near.x, far.x) + 1 < size.width && 2 * std::max(near.y, far.y) + 1 < size.height;
}

} // namespace

void favourUsualDirection(Transcript& transcript, const std::vector<std::size_t>& counts,
                          const QString& prose)
{
    const std::vector<LoneMark> marks = loneMarksIn(transcript, counts);
    const Size size = transcript.grids.front().size();
    const auto exit = std::ranges::find_if(marks, [](const LoneMark& mark) { return mark.isNamed("s"); });
    if (exit != marks.end() && callsExitS(prose)) {
        exit->leanTo(Role::Goal);
        for (const LoneMark& mark : marks) {
            if (mark.isNamed("e"))
                mark.leanTo(Role::Start);
        }
    } else if (marks.size() == 1) { // Mazes run from top to bottom more often than not.
        const Penalty lead = marks[0].leadAsStart();
        if ((lead == 0 || lead == 1) && 2 * size.indexOf(marks[0].cell) > size.area())
            marks[0].leanTo(Role::Goal);
    } else if (marks.size() == 2 && runsFrom(marks[0], marks[1], size)) {
        marks[0].leanTo(Role::Start);
        marks[1].leanTo(Role::Goal);
    }
}

} // namespace gridwright
