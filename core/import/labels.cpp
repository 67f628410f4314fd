#include "core/import/labels.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <algorithm>

namespace gridwright {
namespace {

constexpr std::string_view nameOfSpace = "space";

std::optional<SymbolId> symbolNamed(const Transcript& transcript, std::string_view name)
{
    for (const std::string_view spelling : {name, name == nameOfSpace ? " " : name}) {
        const auto found = std::ranges::find(transcript.symbols, spelling, &Symbol::name);
        if (!spelling.empty() && found != transcript.symbols.end())
            return static_cast<SymbolId>(found - transcript.symbols.begin());
    }
    return std::nullopt;
}

Point cellNamed(const Transcript& transcript, const Label& label)
{
    const Size size = transcript.grids.front().size();
    if (const auto cell = parsePoint(label.symbol); cell && size.contains(*cell))
        return *cell;
    std::string names;
    for (const Symbol& symbol : transcript.symbols) {
        if (!symbol.name.empty())
            names.append(names.empty() ? "" : " ").append(symbol.name == " " ? nameOfSpace : symbol.name);
    }
    const Message cause =
        names.empty()
            ? phrase("Import", "The legend names \"%1\", but it needs a cell from 0,0 to %2.")
            : phrase("Import", "The legend names \"%1\", but it needs a cell from 0,0 to %2, or one of "
                               "these symbols: %3");
    throw Error(cause.arg(label.symbol).arg(pointText({size.width - 1, size.height - 1})).arg(names));
}

// A start or a maze's goal on one of many like cells.
bool isMarkOnGround(const Transcript& transcript, SymbolId id, Role role)
{
    const SymbolGrid& grid = transcript.grids.front();
    const Symbol& symbol = transcript.symbols[id];
    const auto count = static_cast<std::size_t>(std::ranges::count(grid.symbols, id));
    const bool isGround = 5 * count > grid.size().area() || symbol.name.empty();
    return count > 1 && (squareFor(role).player || (role == Role::Goal && symbol.look.empty() && isGround));
}

bool isForOneCell(const Transcript& transcript, SymbolId id, Role role)
{
    const Symbol& symbol = transcript.symbols[id];
    const bool isPlainGround = symbol.name.empty() && symbol.look.empty();
    return isPlainGround || (symbol.isLabelled && symbol.inSokoban[role] > 0) ||
           isMarkOnGround(transcript, id, role);
}

// The user's start or goal replaces the one that the source seemed to have.
void giveWayTo(Role role, Transcript& transcript)
{
    SymbolGrid& grid = transcript.grids.front();
    if (role == Role::Start)
        grid.start.reset();
    else if (role == Role::Goal)
        grid.goals.clear();
    else
        return;
    for (Symbol& symbol : transcript.symbols) {
        if (!symbol.isLabelled && symbol.inMaze.likeliest() == role)
            symbol.inMaze = {{Role::Floor, 0}};
    }
}

// A picture of tiles has two tones, so to name the role of one is to name the other's.
bool swapsGround(const Label& label, Transcript& transcript)
{
    const auto isGround = [](Role role) { return role == Role::Wall || role == Role::Floor; };
    const auto isTone = [&](const Symbol& symbol) {
        return symbol.name.empty() && symbol.look.empty() && !symbol.isLabelled &&
               isGround(symbol.inMaze.likeliest());
    };
    const SymbolGrid& grid = transcript.grids.front();
    if (!isGround(label.role) || grid.hasThinWalls() || symbolNamed(transcript, label.symbol))
        return false;
    const Symbol& named = transcript.symbols[grid.symbols[cellNamed(transcript, label)]];
    if (!isTone(named) || named.inMaze.likeliest() == label.role)
        return isTone(named);
    for (Symbol& symbol : transcript.symbols | std::views::filter(isTone))
        symbol = Symbol::certain(symbol.inMaze.likeliest() == Role::Wall ? Role::Floor : Role::Wall);
    return true;
}

SymbolId symbolFor(const Label& label, Transcript& transcript)
{
    if (const auto named = symbolNamed(transcript, label.symbol))
        return *named;
    const Point cell = cellNamed(transcript, label);
    SymbolId& id = transcript.grids.front().symbols[cell];
    if (!isForOneCell(transcript, id, label.role))
        return id;
    if (transcript.symbols.size() > std::numeric_limits<SymbolId>::max())
        throw Error(phrase("Import", "Too many single cells are labelled. Open it, and paint the rest."));
    id = static_cast<SymbolId>(transcript.symbols.size());
    transcript.symbols.emplace_back();
    return id;
}

} // namespace

void applyLabels(Transcript& transcript, std::span<const Label> labels)
{
    for (const Label& label : labels) {
        if (swapsGround(label, transcript))
            continue;
        const SymbolId id = symbolFor(label, transcript);
        Symbol& symbol = transcript.symbols[id];
        symbol.inMaze = symbol.inSokoban = {{label.role, 0}};
        symbol.isLabelled = true;
    }
    for (const Label& label : labels)
        giveWayTo(label.role, transcript);
    const auto isGiven = [&](Role role) { return std::ranges::count(labels, role, &Label::role) > 0; };
    if (isGiven(Role::Start) || isGiven(Role::Goal))
        transcript.endpointRemark = {};
    if (isGiven(Role::Start) && isGiven(Role::Goal))
        transcript.endpointDoubt = {};
}

std::vector<Label> withCellLabelled(const Transcript& transcript, std::vector<Label> labels, Point cell,
                                    Role role)
{
    const SymbolGrid& grid = transcript.grids.front();
    const SymbolId id = grid.symbols[cell];
    const Symbol& symbol = transcript.symbols[id];
    const bool isSingle =
        isMarkOnGround(transcript, id, role) || (symbol.name.empty() && symbol.look.empty());
    std::erase_if(labels, [&](const Label& label) {
        const std::optional<SymbolId> named = symbolNamed(transcript, label.symbol);
        const bool isSame = isSingle ? !named && label.symbol == pointText(cell)
                                     : (named ? *named : grid.symbols[cellNamed(transcript, label)]) == id;
        return isSame || (squareFor(role).player && squareFor(label.role).player);
    });
    labels.push_back(isSingle || symbol.name.empty() ? Label{role, pointText(cell)}
                                                     : *labelFor(transcript, id, role));
    return labels;
}

std::optional<Label> labelFor(const Transcript& transcript, SymbolId symbol, Role role)
{
    if (const std::string& name = transcript.symbols[symbol].name; !name.empty())
        return Label{role, name == " " ? std::string(nameOfSpace) : name};
    const auto cell = firstCellWith(transcript.grids.front(), symbol);
    return cell ? std::optional(Label{role, pointText(*cell)}) : std::nullopt;
}

} // namespace gridwright
