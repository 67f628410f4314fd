#include "editor/watch/sokoban/search_narration.h"

#include "core/i18n/translation.h"

#include <QCoreApplication>

namespace gridwright {
namespace {

struct SearchTexts {
    Q_DECLARE_TR_FUNCTIONS(SearchTexts)
};

using textbook::Event;

// Each line that the method has, with the event that lights it.
std::vector<std::pair<std::optional<Event>, PseudocodeLine>> textbookLines(textbook::Method method)
{
    const bool isAStar = method.order == textbook::Order::AStar;
    std::vector<std::pair<std::optional<Event>, PseudocodeLine>> lines{
        {Event::Start, {0, phrase("SearchTexts", "Store the start")}},
        {Event::Exhausted, {0, phrase("SearchTexts", "While a position waits:")}},
        {Event::Take,
         {1, isAStar ? phrase("SearchTexts", "Take the least g + h")
                     : phrase("SearchTexts", "Take the oldest")}},
        {Event::Solved, {1, phrase("SearchTexts", "If it is solved, stop")}},
        {{}, {1, phrase("SearchTexts", "For each possible push:")}}};
    if (method.skipsDeadSquares)
        lines.push_back({Event::DeadSquare, {2, phrase("SearchTexts", "Dead square? Drop it")}});
    if (method.skipsFrozenBoxes)
        lines.push_back({Event::Frozen, {2, phrase("SearchTexts", "Frozen box? Drop it")}});
    if (isAStar)
        lines.push_back({Event::Improve, {2, phrase("SearchTexts", "Cheaper now? Improve it")}});
    lines.push_back({Event::Repeat, {2, phrase("SearchTexts", "Seen before? Drop it")}});
    lines.push_back({Event::Add, {2, phrase("SearchTexts", "Otherwise store it")}});
    return lines;
}

QString pushText(Push push)
{
    // In the order of Direction.
    const std::array texts{SearchTexts::tr("Pushed the box at (%1, %2) up."),
                           SearchTexts::tr("Pushed the box at (%1, %2) right."),
                           SearchTexts::tr("Pushed the box at (%1, %2) down."),
                           SearchTexts::tr("Pushed the box at (%1, %2) left.")};
    return texts[static_cast<std::size_t>(push.direction)].arg(push.box.x).arg(push.box.y);
}

QString textbookSentence(const textbook::SearchStep& step, bool isAStar)
{
    const QString figures =
        isAStar
            ? QString("f = %1 + %2 = %3").arg(step.pushes).arg(step.estimate).arg(step.pushes + step.estimate)
            : SearchTexts::tr("%Ln push(es) from the start", nullptr, step.pushes);
    const QString push = step.push ? pushText(*step.push) : QString();
    switch (step.event) {
    case Event::Start:
        return isAStar ? SearchTexts::tr(
                             "Stored the start. h adds up each box's distance to its nearest goal: %1.")
                             .arg(figures)
                       : SearchTexts::tr("Stored the start.");
    case Event::Take:
        return (isAStar ? SearchTexts::tr("Took the position with the least f: %1.")
                        : SearchTexts::tr("Took the oldest position: %1."))
            .arg(figures);
    case Event::Solved:
        return SearchTexts::tr("Solved, in %Ln push(es). No solution has fewer.", nullptr, step.pushes);
    case Event::DeadSquare:
        return SearchTexts::tr("%1 Dropped: from there it can reach no goal.").arg(push);
    case Event::Frozen:
        return SearchTexts::tr("%1 Dropped: a box that is off its goal can never move again.").arg(push);
    case Event::Repeat:
        return SearchTexts::tr("%1 Dropped: this position was seen before.").arg(push);
    case Event::Add:
        return SearchTexts::tr("%1 Stored as a new position: %2.").arg(push, figures);
    case Event::Improve:
        return SearchTexts::tr("%1 That is a cheaper way to a stored position: %2.").arg(push, figures);
    case Event::Exhausted:
        return SearchTexts::tr("No position is left, so the level cannot be solved.");
    case Event::Stopped:
        break;
    }
    return SearchTexts::tr("Stopped at its limit, with no answer.");
}

} // namespace

std::vector<PseudocodeLine> checkerPseudocode()
{
    return {{0, phrase("SearchTexts", "While a position waits:")},
            {1, phrase("SearchTexts", "Take the most promising")},
            {1, phrase("SearchTexts", "For each way to move a box:")},
            {2, phrase("SearchTexts", "Any deadlock? Give it up")},
            {2, phrase("SearchTexts", "Otherwise store it")}};
}

SearchNarration narrationOf(const SearchSample& sample)
{
    const auto [nodes, elapsed] = sample.progress;
    const QString counters = SearchTexts::tr("Position %L1, at %L2 a second. Given up: %L3")
                                 .arg(nodes)
                                 .arg(qRound64(static_cast<double>(nodes) / elapsed.count()))
                                 .arg(sample.givenUp);
    if (sample.deadlock.text.isEmpty())
        return {4, SearchTexts::tr("No deadlock was found here, so its moves are tried."), counters};
    return {3, SearchTexts::tr("Given up. %1").arg(translated(sample.deadlock.text)), counters};
}

std::vector<PseudocodeLine> textbookPseudocode(textbook::Method method)
{
    std::vector<PseudocodeLine> lines;
    for (const auto& [event, line] : textbookLines(method))
        lines.push_back(line);
    return lines;
}

SearchNarration narrationOf(const textbook::SearchStep& step, textbook::Method method)
{
    const textbook::Counts& counts = step.counts;
    SearchNarration narration{
        {},
        textbookSentence(step, method.order == textbook::Order::AStar),
        SearchTexts::tr("Stored %L1, expanded %L2. Dropped: %L3 seen, %L4 dead, %L5 frozen")
            .arg(counts.stored)
            .arg(counts.expanded)
            .arg(counts.repeats)
            .arg(counts.onDeadSquares)
            .arg(counts.frozen)};
    for (int index = 0; const auto& [event, line] : textbookLines(method)) {
        if (event == step.event)
            narration.line = index;
        ++index;
    }
    return narration;
}

} // namespace gridwright
