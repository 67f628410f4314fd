#include "core/import/picture/screenshots.h"

#include "core/base/sorting.h"
#include "core/import/picture/enclosure.h"
#include "core/import/picture/tile_roles.h"

#include <map>
#include <numeric>
#include <opencv2/imgproc.hpp>

namespace gridwright {
namespace {

// The level's own tiles, by id, with how often each occurs inside the walls.
std::map<int, int> countsInside(const TileSymbols& tiles, const Enclosure& enclosure)
{
    std::map<int, int> counts;
    for (const Point cell : pointsOf(tiles.ids.size())) {
        if (enclosure.isInside[cell])
            ++counts[tiles.ids[cell]];
    }
    return counts;
}

// Scaling and shadows make like pieces differ a little, but far less than they differ from the floor.
std::map<int, int> likenessesAmong(const std::map<int, int>& counts, const TileSymbols& tiles, int floor)
{
    std::vector<std::pair<int, int>> commonest(counts.begin(), counts.end());
    sortStablyBy(commonest, [](const std::pair<int, int>& entry) { return -entry.second; });
    std::vector<CoarseLook> coarse(tiles.looks.size());
    coarse[floor] = coarseLookOf(tiles.looks[floor]);
    for (const int id : counts | std::views::keys)
        coarse[id] = coarseLookOf(tiles.looks[id]);
    const auto difference = [&](int a, int b) { return coarseDifferenceOf(coarse[a], coarse[b]); };
    std::map<int, int> likeness;
    std::vector<int> models;
    for (const int id : commonest | std::views::keys) {
        const auto isLike = [&](int model) {
            return model != floor && difference(id, model) < 2 * sameLook &&
                   3 * difference(id, model) < std::min(difference(id, floor), difference(model, floor));
        };
        const auto model = std::ranges::find_if(models, isLike);
        likeness[id] = model == models.end() ? models.emplace_back(id) : *model;
    }
    return likeness;
}

// A real level stands on a plain ground, with none of its pieces lying about, and has floor to walk on.
int untidinessRound(const Enclosure& enclosure, const TileSymbols& tiles, const std::map<int, int>& inside,
                    int floor)
{
    std::map<int, int> ground;
    int cells = 0;
    int strays = 0;
    for (const Point cell : pointsOf(tiles.ids.size())) {
        const int id = tiles.ids[cell];
        if (enclosure.isInside[cell])
            continue;
        strays += id != floor && inside.contains(id) ? 1 : 0;
        if (enclosure.bounds.grownBy(1).contains(cell) && !tiles.ids.size().isOnBorder(cell) &&
            !enclosure.isWall[id]) {
            ++ground[id];
            ++cells;
        }
    }
    const auto oddities =
        std::ranges::count_if(ground | std::views::values, [](int count) { return count <= 2; });
    constexpr int fewestFloors = 3;
    return std::min(strays, 6) + static_cast<int>(10 * oddities / std::max(cells, 10)) +
           (inside.at(floor) < fewestFloors ? 6 : 0);
}

// A player who looks the same may yet stand on a goal.
void recall(Symbol& symbol, std::optional<Role> role)
{
    if (!role)
        return;
    symbol.inSokoban = {{{*role, 0}}, 4 * clearLead};
    if (squareFor(*role).player)
        symbol.inSokoban[*role == Role::Start ? Role::PlayerOnGoal : Role::Start] = clearLead;
}

// 0 for a tile of one flat colour.
int busynessOf(const TileLook& look)
{
    const Colour usual = usualColourOf(look);
    TileLook flat = look;
    for (std::size_t at = 0; at < flat.size(); ++at)
        flat[at] = static_cast<std::uint8_t>(usual[static_cast<int>(at % 3)]);
    return differenceBetween(flat, look) / sameLook;
}

// In a crowded level a piece may outnumber the floor, but the floor is the plainest.
int floorAmong(const std::map<int, int>& counts, const TileSymbols& tiles)
{
    const int most = std::ranges::max(counts | std::views::values);
    const auto unlikelinessOf = [&](const std::pair<const int, int>& entry) {
        const auto& [id, count] = entry;
        return std::tuple(tiles.knownRoles[id] != Role::Floor, 2 * count <= most, busynessOf(tiles.looks[id]),
                          -count);
    };
    return std::ranges::min_element(counts, {}, unlikelinessOf)->first;
}

struct Proposed {
    Transcript transcript;
    Scenery scenery = {};
    std::map<SymbolId, std::optional<Role>> knownRoles = {};
    int untidiness = 0;  // How many symbols it has beyond those that a level needs.
    double area = 0;     // Of the inside, in pixels.
    bool isOpen = false; // No wall goes all round.
};

// It is slow, and so is left until a proposal has come near the top.
void weighSymbols(Proposed& proposed)
{
    const std::vector<TileLook>& pieces = proposed.scenery.others;
    const std::vector<RolePenalties> penalties = penaltiesOfPieces(proposed.scenery);
    for (const auto& [id, role] : proposed.knownRoles) {
        Symbol& symbol = proposed.transcript.symbols[id];
        if (const auto piece = std::ranges::find(pieces, symbol.look); piece != pieces.end())
            symbol.inSokoban = penalties[piece - pieces.begin()];
        recall(symbol, role);
    }
}

std::optional<Proposed> proposedLevel(const TileSymbols& tiles, const Enclosure& enclosure)
{
    const std::map<int, int> counts = countsInside(tiles, enclosure);
    constexpr std::size_t mostInside = 40;
    if (counts.size() < 3 || counts.size() > mostInside)
        return std::nullopt;
    const int floor = floorAmong(counts, tiles);
    const std::map<int, int> likeness = likenessesAmong(counts, tiles, floor);

    Proposed proposed{{.symbols = {Symbol::certain(Role::Outside)},
                       .grids = {{Grid<SymbolId>(enclosure.bounds.size)}},
                       .form = phrase("Import", "a screenshot"),
                       .isExact = false,
                       .corners = cornersOf(partOf(tiles.lattice, enclosure.bounds))}};
    Transcript& transcript = proposed.transcript;
    Scenery& scenery = proposed.scenery;
    scenery.floor = tiles.looks[floor];
    scenery.hasTallTiles = tiles.lattice[1].pitch() > 1.5 * tiles.lattice[0].pitch();
    std::map<int, SymbolId> symbolOfTile;
    for (const Point cell : pointsOf(enclosure.bounds.size)) {
        const Point place = enclosure.bounds.origin + cell;
        const bool isInside = enclosure.isInside[place];
        if (!isInside && !enclosure.isWall[tiles.ids[place]])
            continue;
        const int id = isInside ? likeness.at(tiles.ids[place]) : tiles.ids[place];
        if (!symbolOfTile.contains(id)) {
            if (transcript.symbols.size() == mostSymbols)
                return std::nullopt;
            symbolOfTile[id] = static_cast<SymbolId>(transcript.symbols.size());
            transcript.symbols.push_back(Symbol::certain(isInside ? Role::Floor : Role::Wall));
            transcript.symbols.back().look = tiles.looks[id];
            proposed.knownRoles[symbolOfTile[id]] = tiles.knownRoles[id];
            if (id != floor)
                (isInside ? scenery.others : scenery.walls).push_back(tiles.looks[id]);
        }
        transcript.grids.front().symbols[cell] = symbolOfTile[id];
    }
    proposed.area = static_cast<double>(std::ranges::count(enclosure.isInside, true)) *
                    tiles.lattice[0].pitch() * tiles.lattice[1].pitch();
    proposed.isOpen = enclosure.isOpen;
    constexpr int usualPieces = 3;
    proposed.untidiness = std::abs(static_cast<int>(scenery.others.size()) - usualPieces) +
                          static_cast<int>(scenery.walls.size()) / 3 + (enclosure.isOpen ? 2 : 0) +
                          untidinessRound(enclosure, tiles, counts, floor);
    scenery.isKnown = std::ranges::all_of(symbolOfTile | std::views::keys,
                                          [&](int id) { return tiles.knownRoles[id].has_value(); });
    if (scenery.isKnown)
        proposed.untidiness = 0;
    return proposed;
}

// Every tile as floor, for the user to label.
std::optional<PictureCandidate> unsortedLevel(const TileSymbols& tiles)
{
    if (tiles.looks.size() > mostSymbols)
        return std::nullopt;
    PictureCandidate candidate{{.grids = {{Grid<SymbolId>(tiles.ids.size())}},
                                .form = phrase("Import", "a screenshot"),
                                .doubt = phrase("Import", "No walls were found that shut in a level."),
                                .isExact = false,
                                .corners = cornersOf(tiles.lattice)},
                               mostForScreenshot + clearLead};
    for (const Point cell : pointsOf(tiles.ids.size()))
        candidate.transcript.grids.front().symbols[cell] = static_cast<SymbolId>(tiles.ids[cell]);
    for (std::size_t id = 0; id < tiles.looks.size(); ++id) {
        candidate.transcript.symbols.push_back(Symbol::certain(tiles.knownRoles[id].value_or(Role::Floor)));
        candidate.transcript.symbols.back().look = tiles.looks[id];
    }
    return candidate;
}

// The share of the tiles that look like no earlier one, and a little for each tile, since small ones always
// repeat.
double noveltyOf(const TileSymbols& tiles)
{
    constexpr double pixelsForNaming = 40;
    return static_cast<double>(tiles.looks.size()) / static_cast<double>(tiles.ids.size().area()) +
           pixelsForNaming / (tiles.lattice[0].pitch() * tiles.lattice[1].pitch());
}

void addProposals(const TileSymbols& tiles, const Hints& hints, std::vector<Proposed>& proposals)
{
    for (Enclosure& enclosure : enclosuresIn(tiles)) {
        if (hints.cells == tiles.ids.size())
            enclosure.bounds = {{}, *hints.cells};
        if (enclosure.bounds.size != hints.cells.value_or(enclosure.bounds.size))
            continue;
        if (auto proposed = proposedLevel(tiles, enclosure))
            proposals.push_back(std::move(*proposed));
    }
}

// The same for two lattices that cut out the same level.
Grid<int> layoutOf(const Transcript& transcript)
{
    const Grid<SymbolId>& symbols = transcript.grids.front().symbols;
    Grid<int> layout(symbols.size());
    for (const Point cell : pointsOf(layout.size()))
        layout[cell] =
            transcript.symbols[symbols[cell]].inSokoban.likeliest() == Role::Wall ? -1 : symbols[cell];
    return layout;
}

// Uneven light makes rings of walls round a bright spot, each a shade darker than the last. A frame makes a
// piece of the floor in its corner.
bool hasTilesLikeFloor(const Scenery& scenery)
{
    const auto isLikeFloor = [&](const TileLook& look) {
        return differenceBetween(look, scenery.floor) < 2 * sameLook;
    };
    return std::ranges::any_of(scenery.walls, isLikeFloor) ||
           std::ranges::any_of(scenery.others, isLikeFloor);
}

// A lattice that is out of step with a flat picture cuts scraps of other things into its flat walls.
bool hasScrapsInWalls(const Scenery& scenery)
{
    constexpr int busy = 5;
    return std::ranges::count(scenery.walls, 0, busynessOf) > 0 &&
           std::ranges::any_of(scenery.walls, [](const TileLook& wall) { return busynessOf(wall) >= busy; });
}

// On such a lattice, a flat wall with a scrap of a maze's mark in it passes for a third kind of piece.
bool hasWallAmongPieces(const Scenery& scenery)
{
    const auto isOfWall = [&](const TileLook& piece) {
        return std::ranges::any_of(scenery.walls, [&](const TileLook& wall) {
            return busynessOf(wall) == 0 &&
                   distanceBetween(usualColourOf(piece), usualColourOf(wall)) < sameLook;
        });
    };
    return std::ranges::any_of(scenery.others, isOfWall);
}

// On such a lattice, the rim of a room in the middle passes for a small level's walls, and hardly repeats.
bool hasWallsAllUnlike(const Interpretation& interpretation, const Scenery& scenery)
{
    const Size size = interpretation.transcript.grids.front().size();
    return size.area() < 36 && scenery.walls.size() > 4;
}

// On such a lattice, the marks on an open field pass for pieces, but do not stand in the middle of a square.
bool arePiecesOffCentre(const Scenery& scenery)
{
    return std::ranges::count_if(scenery.others,
                                 [&](const TileLook& piece) { return isOffCentre(piece, scenery); }) >= 2;
}

// The start and the goal of a maze pass for a box, and a player who hides its goal.
bool areTwoFlatMarks(const Scenery& scenery)
{
    return scenery.others.size() == 2 && std::ranges::count(scenery.others, 0, busynessOf) == 2;
}

// With the one wall of an open field, they pass for a box, its goal and the player.
bool areThreeFlatMarks(const Scenery& scenery, std::ptrdiff_t boxesOffGoals)
{
    return !scenery.isKnown && boxesOffGoals == 1 && scenery.others.size() == 3 &&
           std::ranges::all_of(scenery.others, isFlat);
}

// A soft pattern repeats as tiles do, but a game draws its pieces to be seen.
bool areAllPiecesFaint(const Scenery& scenery)
{
    return std::ranges::all_of(scenery.others, [&](const TileLook& piece) {
        return 2 * differenceBetween(piece, scenery.floor) < 5 * sameLook;
    });
}

// A player beside the one box, which is on its goal, passes for a box beside a player who hides that.
bool mayBeSolved(const Interpretation& interpretation, const Scenery& scenery)
{
    const Legend& legend = interpretation.reading.legend;
    const auto box = std::ranges::find(legend, Role::Box);
    const auto player = std::ranges::find(legend, Role::PlayerOnGoal);
    if (scenery.others.size() != 2 || box == legend.end() || player == legend.end())
        return false;
    const RolePenalties& ofBox = interpretation.transcript.symbols[box - legend.begin()].inSokoban;
    const RolePenalties& ofPlayer = interpretation.transcript.symbols[player - legend.begin()].inSokoban;
    return ofBox[Role::Start] + ofPlayer[Role::BoxOnGoal] <= ofBox[Role::Box] + ofPlayer[Role::PlayerOnGoal];
}

// Any tiles make a legal level if all are called boxes on goals, so that proves nothing. One or two boxes
// prove little, unless the walls are sound.
Penalty penaltyOfScreenshot(const Interpretation& interpretation, const Scenery& scenery,
                            std::ptrdiff_t boxesOffGoals)
{
    const bool isChance = (boxesOffGoals == 0 && !interpretation.isClear()) ||
                          (boxesOffGoals <= 1 && !scenery.isKnown &&
                           (hasTilesLikeFloor(scenery) || hasWallAmongPieces(scenery) ||
                            hasWallsAllUnlike(interpretation, scenery) || arePiecesOffCentre(scenery))) ||
                          (boxesOffGoals <= 2 && hasScrapsInWalls(scenery));
    return isChance ? ruledOut : interpretation.reading.penalty;
}

// Some games have keys or tools too. They leave the level legal if they are taken for walls.
bool hasPieceAsWall(const Interpretation& interpretation, const Scenery& scenery)
{
    const Legend& legend = interpretation.reading.legend;
    return std::ranges::any_of(std::views::iota(std::size_t{0}, legend.size()), [&](std::size_t id) {
        const Symbol& symbol = interpretation.transcript.symbols[id];
        return legend[id] == Role::Wall && std::ranges::count(scenery.others, symbol.look) > 0 &&
               !looksLikeWall(symbol.look, scenery);
    });
}

std::optional<PictureCandidate> likeliestOf(std::vector<Proposed> proposals, double area,
                                            const Progress& onProgress)
{
    constexpr std::size_t mostInterpreted = 14;
    constexpr Penalty mostCredit = 4;
    // A level takes up more of its screenshot than a panel or an icon does.
    const auto rankOf = [&](const Proposed& proposed) {
        return proposed.untidiness + std::max(0, cvCeil(2 * std::log2(area / 25 / proposed.area)));
    };
    sortStablyBy(proposals, rankOf);
    std::vector<Grid<int>> seen;
    std::vector<PictureCandidate> tried;
    for (Proposed& proposed : proposals) {
        const Grid<SymbolId>& symbols = proposed.transcript.grids.front().symbols;
        if (seen.size() == mostInterpreted ||
            (!seen.empty() && rankOf(proposed) > mostForScreenshot + mostCredit))
            break;
        const Grid<int> layout = layoutOf(proposed.transcript);
        if (std::ranges::count(seen, layout) > 0)
            continue;
        seen.push_back(layout);
        weighSymbols(proposed);
        Interpretation interpretation = interpret(proposed.transcript, {.kind = Kind::Sokoban}, onProgress);
        const Board& board = std::get<Collection>(interpretation.reading.content).levels.front().board;
        const auto boxes =
            std::ranges::count_if(board, [](Square square) { return square.box && !square.goal; });
        if (interpretation.isClear() &&
            (hasPieceAsWall(interpretation, proposed.scenery) || areTwoFlatMarks(proposed.scenery) ||
             areThreeFlatMarks(proposed.scenery, boxes) || areAllPiecesFaint(proposed.scenery) ||
             mayBeSolved(interpretation, proposed.scenery)))
            interpretation.reading.doubt = proposed.transcript.doubt =
                phrase("Import", "It is not clear what its symbols stand for.");
        // Chance makes a level of one box, and hardly ever one of several that can be solved.
        const bool isBorneOut = interpretation.isClear() && proposed.scenery.others.size() <= 4;
        const Penalty credit =
            isBorneOut ? static_cast<Penalty>(std::clamp<std::ptrdiff_t>(2 * (boxes - 1), 0, mostCredit)) : 0;
        const Penalty forChance = boxes <= 1 && rankOf(proposed) > clearLead ? clearLead : 0;
        const Penalty ofReading = penaltyOfScreenshot(interpretation, proposed.scenery, boxes);
        const Penalty penalty =
            std::min(ofReading, mostForScreenshot + 1) + rankOf(proposed) + forChance - credit;
        const bool isProved =
            !proposed.isOpen && rankOf(proposed) <= 2 && ofReading < ruledOut && symbols.size().area() >= 30;
        tried.emplace_back(
            PictureCandidate{std::move(proposed.transcript), penalty, interpretation.isClear(), isProved});
    }
    if (tried.empty())
        return std::nullopt;
    PictureCandidate& best = *std::ranges::min_element(tried, {}, &PictureCandidate::penalty);
    if (best.penalty > mostForScreenshot && best.isClear) {
        best.transcript.doubt = phrase("Import", "It is not clear where the squares of the level are.");
        best.isClear = false;
    }
    return std::move(best);
}

// The whole of the picture, or all of it but a plain margin.
std::vector<cv::Rect> likelyBoardsIn(const cv::Mat3b& colours)
{
    cv::Mat3b difference;
    cv::absdiff(colours, cv::Scalar(colours(0, 0)), difference);
    cv::Mat1b isMargin;
    cv::inRange(difference, cv::Scalar::all(0), cv::Scalar::all(sameLook), isMargin);
    const cv::Rect drawn = cv::boundingRect(~isMargin);
    return {cv::Rect({0, 0}, colours.size()), drawn.empty() ? cv::Rect({0, 0}, colours.size()) : drawn};
}

std::optional<PictureCandidate> levelIn(const cv::Mat3b& colours, const std::optional<cv::Rect>& board,
                                        const Hints& hints, const Progress& onProgress)
{
    std::vector<Lattice> lattices = board && hints.cells ? std::vector<Lattice>() : tileLatticesIn(colours);
    const std::vector<cv::Rect> boards = board ? std::vector{*board} : likelyBoardsIn(colours);
    for (const cv::Rect& box : boards | std::views::take(hints.cells ? 2 : 0))
        lattices.push_back({evenRuling(box.x, box.br().x, hints.cells->width, 0),
                            evenRuling(box.y, box.br().y, hints.cells->height, 0)});
    const TileCutter cutter(colours, hints.knownGames ? hints.knownGames() : std::vector<KnownGame>());
    std::vector<Proposed> proposals;
    std::optional<TileSymbols> tidiest;
    // Small tiles fit anything, and take longest. The lattices that come late are the unlikely ones.
    constexpr std::size_t mostTilesCut = 60'000;
    constexpr std::size_t fewTiles = 600;
    std::size_t tilesCut = 0;
    for (std::size_t index = 0; index < lattices.size(); ++index) {
        const std::size_t area = sizeOf(lattices[index]).area();
        tilesCut += area;
        if (tilesCut > mostTilesCut && area > fewTiles && !hints.cells)
            continue;
        onProgress(static_cast<double>(index) / static_cast<double>(lattices.size()));
        const TileSymbols tiles = cutter.symbolsOn(lattices[index]);
        addProposals(tiles, hints, proposals);
        const bool isAllowed = sizeOf(tiles.lattice) == hints.cells.value_or(sizeOf(tiles.lattice));
        if (isAllowed && (!tidiest || noveltyOf(tiles) < noveltyOf(*tidiest)))
            tidiest = tiles;
    }
    std::optional<PictureCandidate> best =
        likeliestOf(std::move(proposals), static_cast<double>(colours.total()), onProgress);
    if (!tidiest || (best && (best->isProved || best->penalty <= mostForScreenshot || hints.cells)))
        return best;
    // The level may have no wall round it. Its tiles are then the best start for the user.
    constexpr double mostNovelty = 0.3;
    return hints.cells || (noveltyOf(*tidiest) < mostNovelty && tidiest->looks.size() >= 4)
               ? unsortedLevel(*tidiest)
               : best;
}

} // namespace

std::optional<PictureCandidate> screenshotIn(const cv::Mat3b& colours, const Hints& hints,
                                             const Progress& onProgress)
{
    std::optional<Corners> corners = hints.corners;
    const cv::Rect whole({0, 0}, colours.size());
    if (constexpr double leastTilt = 0.003; !corners) {
        if (const Tilt tilt = tiltOf(colours); std::abs(tilt.angle) > leastTilt && tilt.agreement > 0.3)
            corners = turnedBy(cornersOf(whole), tilt.angle);
    }
    std::optional<PictureCandidate> level =
        hints.corners ? std::nullopt : levelIn(colours, {}, hints, onProgress);
    if (!corners || (level && level->isClear))
        return level;
    const Upright upright = straightened(colours, {cv::Mat1b(colours.size(), 0), 0}, *corners);
    std::optional<PictureCandidate> turned = levelIn(
        upright.colours, hints.corners ? std::optional(upright.bounds) : std::nullopt, hints, onProgress);
    if (!turned || (level && level->penalty <= turned->penalty))
        return level;
    turned->transcript.corners = mapped(turned->transcript.corners, upright.toPicture);
    return turned;
}

} // namespace gridwright
