#include "core/import/inference.h"

#include "core/base/error.h"
#include "core/base/sorting.h"
#include "core/import/endpoints.h"
#include "core/import/labels.h"
#include "core/import/perfect_mazes.h"

#include <algorithm>

namespace gridwright {
namespace {

constexpr Penalty worstTried = 24;
constexpr Penalty mostForAny = 8; // A reading with more must bear itself out.
constexpr int fewestLevelsOfProof = 3;
constexpr int mostLegendsTried = 300;
constexpr std::size_t mostCellsTried = 200'000'000; // Over all legends, so that time stays linear.

Reading readingOf(const Transcript& transcript, const Proposal& proposal)
{
    return proposal.kind == Kind::Maze ? mazeReading(transcript, proposal)
                                       : sokobanReading(transcript, proposal);
}

std::optional<Kind> requiredKind(const Transcript& transcript, const Hints& hints)
{
    const bool fitsBoard = std::ranges::all_of(transcript.grids, [](const SymbolGrid& grid) {
        return !grid.hasThinWalls() && std::max(grid.size().width, grid.size().height) <= maxBoardSide - 2;
    });
    const bool hasBoxes =
        std::ranges::any_of(hints.labels, [](const Label& label) { return !suits(label.role, Kind::Maze); });
    if (hasBoxes && hints.kind == Kind::Maze)
        throw Error(phrase("Import", "A maze has no boxes, but the legend names one."));
    if (!fitsBoard && (hasBoxes || hints.kind == Kind::Sokoban))
        throw Error(
            phrase("Import", "It cannot be a Sokoban level, since it has thin walls or is too large."));
    if (!fitsBoard)
        return Kind::Maze;
    return hasBoxes ? Kind::Sokoban : hints.kind;
}

// Each symbol's likeliest role, for the user to start from when no legend adds up.
Proposal firstImpressionOf(const Transcript& transcript, std::optional<Kind> required)
{
    std::vector<Proposal> proposals;
    for (const Kind kind : {Kind::Maze, Kind::Sokoban}) {
        if (kind != required.value_or(kind))
            continue;
        Proposal& proposal = proposals.emplace_back(Proposal{kind});
        for (const Symbol& symbol : transcript.symbols) {
            const Role role = symbol.penaltiesIn(kind).likeliest();
            const bool isSecondStart =
                role == Role::Start && !symbol.isLabelled && std::ranges::count(proposal.legend, role) > 0;
            proposal.legend.push_back(suits(role, kind) && !isSecondStart ? role : Role::Floor);
            proposal.penalty += symbol.penaltiesIn(kind)[proposal.legend.back()];
        }
    }
    return std::ranges::min(proposals, {}, &Proposal::penalty);
}

// Whether the user has left nothing to infer. Symbols that the source itself settles need no label.
bool isFullyLabelled(const Transcript& transcript, Kind kind)
{
    const auto isSettled = [&](const Symbol& symbol) {
        const auto isPossible = [&](Role role) { return symbol.penaltiesIn(kind)[role] < ruledOut; };
        return std::ranges::count_if(allRoles, isPossible) == 1;
    };
    return std::ranges::any_of(transcript.symbols, &Symbol::isLabelled) &&
           std::ranges::all_of(transcript.symbols, isSettled);
}

// One legend hardly makes several levels of several boxes out of anything else.
bool isSoundCollection(const Reading& reading)
{
    const auto* collection = std::get_if<Collection>(&reading.content);
    const auto hasSeveralBoxes = [](const Level& level) {
        return std::ranges::count_if(level.board, [](Square square) { return square.box && !square.goal; }) >
               1;
    };
    return collection && reading.penalty < worstTried &&
           std::ranges::count_if(collection->levels, hasSeveralBoxes) >= fewestLevelsOfProof;
}

// That the pieces of a level add up, and that it can be solved, says much. So does a perfect maze. Both
// need a source that is free of noise.
bool isBelievable(const Reading& reading, const Transcript& transcript)
{
    if (reading.penalty <= mostForAny || isSoundCollection(reading))
        return true;
    const auto* maze = std::get_if<Maze>(&reading.content);
    return transcript.isExact && reading.penalty <= mostForAny + clearLead &&
           (!maze || isOwnProof(statisticsOf(*maze)));
}

struct Attempt {
    Proposal proposal; // With the whole penalty.
    Legend essence;
};

std::vector<Proposal> rivalsOf(const Reading& best, std::vector<Attempt> attempts)
{
    sortStablyBy(attempts, [](const Attempt& attempt) { return attempt.proposal.penalty; });
    std::vector<std::pair<Kind, Legend>> seen{{best.kind(), best.essence}};
    std::vector<Proposal> rivals;
    for (const auto& [proposal, essence] : attempts) {
        const std::pair key(proposal.kind, essence);
        if (proposal.penalty < best.penalty + clearLead && std::ranges::find(seen, key) == seen.end()) {
            seen.push_back(key);
            rivals.push_back(proposal);
        }
    }
    return rivals;
}

void noteGuessedDirection(Reading& best, const std::vector<Attempt>& attempts)
{
    const auto* maze = std::get_if<Maze>(&best.content);
    const auto isReversed = [&](const Attempt& attempt) {
        return attempt.proposal.kind == Kind::Maze && attempt.essence == best.essence &&
               attempt.proposal.legend != best.legend && attempt.proposal.penalty < best.penalty + clearLead;
    };
    if (maze && maze->endpoints.start && std::ranges::any_of(attempts, isReversed))
        best.guesses.push_back(guessedDirection(maze->topology().pointOf(*maze->endpoints.start)));
}

int legendsAffordableFor(const Transcript& transcript)
{
    std::size_t cells = 1;
    for (const SymbolGrid& grid : transcript.grids)
        cells += grid.size().area();
    return static_cast<int>(std::clamp<std::size_t>(mostCellsTried / cells, 4, mostLegendsTried));
}

// A level goes to the checker, which is soon done with most that a text's wrong legends make.
int effortOf(const Reading& reading, const Transcript& transcript)
{
    if (reading.kind() == Kind::Maze || reading.penalty >= ruledOut)
        return 1;
    return transcript.isText && !reading.doubt.isEmpty() ? 3 : 8;
}

Interpretation interpretAs(std::optional<Kind> kind, Transcript transcript, const Progress& onProgress)
{
    LegendOrder order(transcript, kind);
    std::optional<Reading> best;
    std::vector<Attempt> attempts;
    const int affordable = legendsAffordableFor(transcript);
    int effort = 0;
    while (effort < affordable) {
        std::optional<Proposal> proposal =
            order.next(best ? std::min(best->penalty + clearLead, worstTried) : worstTried);
        if (!proposal)
            break;
        onProgress(1);
        Reading reading = readingOf(transcript, *proposal);
        effort += effortOf(reading, transcript);
        proposal->penalty = reading.penalty;
        attempts.push_back({*proposal, reading.essence});
        if (reading.penalty < (best ? best->penalty : ruledOut))
            best = std::move(reading);
    }

    const bool addsUp = best.has_value();
    if (!addsUp)
        best = readingOf(transcript, firstImpressionOf(transcript, kind));
    std::vector<Proposal> rivals = addsUp ? rivalsOf(*best, attempts) : std::vector<Proposal>();
    const bool isUnfinished = order.hasGivenUp() || effort >= affordable;
    if (isFullyLabelled(transcript, best->kind()) && rivals.empty() &&
        (addsUp || best->kind() == Kind::Sokoban)) {
        if (!best->lacksEndpoints)
            best->doubt = {};
    } else if (!addsUp || (best->doubt.isEmpty() && (isUnfinished || !isBelievable(*best, transcript)))) {
        best->doubt = phrase("Import", "It is not clear what its symbols stand for.");
        best->lacksEndpoints = false;
    } else if (!rivals.empty()) {
        best->doubt = phrase("Import", "Its symbols can be read in more than one way.");
    }
    noteGuessedDirection(*best, attempts);
    return {std::move(transcript), std::move(*best), std::move(rivals)};
}

} // namespace

Interpretation interpret(Transcript transcript, const Hints& hints, const Progress& onProgress)
{
    applyLabels(transcript, hints.labels);
    const std::optional<Kind> kind = requiredKind(transcript, hints);
    // A maze has only the first grid to explain, so its penalty is no match for that of a collection.
    if (!kind && std::ssize(transcript.grids) >= fewestLevelsOfProof) {
        if (Interpretation levels = interpretAs(Kind::Sokoban, transcript, onProgress);
            isSoundCollection(levels.reading) && (levels.isClear() || levels.reading.penalty <= mostForAny))
            return levels;
    }
    return interpretAs(kind, std::move(transcript), onProgress);
}

} // namespace gridwright
