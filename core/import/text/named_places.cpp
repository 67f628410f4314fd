#include "core/import/text/named_places.h"

#include <QRegularExpression>

#include <algorithm>

namespace gridwright {
namespace {

// Patterns for what programs call one end of a maze.
struct Names {
    QString words;
    QString initials; // As in "sx", or in "S 1 2" on a line of its own.
};

const Names startNames{"start(?:ing)?|entry|entrance|source|src|begin|initial|origin|origen|origem|player|"
                       "inicio|entrada|depart|起点|入口",
                       "s"};
const Names goalNames{
    "goal|end(?:ing)?|exit|finish|target|dest|destination|destino|final|fin|fim|meta|salida|saida|"
    "sortie|arrivee|ziel|终点|出口",
    "[eg]"};
const QString placeWord = "(?:_?(?:pos|position|point|cell|node|state|loc|location|coords?))?";
const QString plainNumber = "(\\d{1,5})\\b(?!\\.\\d| *[-+*/])";
const QString axisName = "(?:(x|y|r|c|i|j|row|col|column)[^\\w\\n]{1,5})?";
const QString twoNumbers = axisName + "(\\d{1,5})(?:[^\\w\\n;]{1,6}|,\\W{1,40})" + axisName + plainNumber;

QRegularExpression patternOf(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption |
                                           QRegularExpression::MultilineOption);
}

// Rewrites "a, b = 1, 2" as "a = 1; b = 2", and drops Python's types, so that each value follows its name.
QString withPlainAssignments(QString prose)
{
    static const QString value = "(\\d+|[(\\[][^()\\[\\]\\n]{1,40}[)\\]])";
    static const QRegularExpression unpacking =
        patternOf("\\b(\\w+), *(?:self\\.)?(\\w+)[)\\]]? *= *[(\\[]??" + value + ", *" + value);
    static const QRegularExpression type = patternOf(": *(?:tuple|list)(?:\\[[\\w, ]{1,20}\\])? *=");
    return prose.replace(type, " =").replace(unpacking, "\\1 = \\3; \\2 = \\4");
}

// Which of two patterns the prose has. Unknown if it has both or neither.
AxisOrder orderShownBy(const QString& prose, const QString& rowFirst, const QString& columnFirst)
{
    const bool isRowFirst = prose.contains(patternOf(rowFirst));
    if (isRowFirst == prose.contains(patternOf(columnFirst)))
        return AxisOrder::Unknown;
    return isRowFirst ? AxisOrder::RowFirst : AxisOrder::ColumnFirst;
}

// Many programs call the row x, which shows in how they index their grid.
AxisOrder orderOfXY(const QString& prose)
{
    const QString x = "\\[[\\w.]{0,20}x\\] ?";
    const QString y = "\\[[\\w.]{0,20}y\\] ?";
    return orderShownBy(prose, x + y, y + x);
}

// The same shows the order of a bare pair, as does how it is unpacked.
AxisOrder orderOfPairs(const QString& prose)
{
    const QString first = "\\[[\\w.]{1,30}\\[0\\]\\]";
    const QString second = "\\[[\\w.]{1,30}\\[1\\]\\]";
    const QString row = "\\b(?:r|row)";
    const QString column = "\\b(?:c|col)";
    const QString assigned = "[)\\]]? *= *[a-z]";
    const AxisOrder order = orderShownBy(prose, first + second + '|' + row + ", *" + column + assigned,
                                         second + first + '|' + column + ", *" + row + assigned);
    const bool unpacksXY = prose.contains(patternOf("\\bx, *y" + assigned));
    return order == AxisOrder::Unknown && unpacksXY ? orderOfXY(prose) : order;
}

struct Mention {
    Point pair; // With the column first, if the axes are named.
    bool hasAxes = false;
    bool isTurned = false;
};

class PlaceFinder {
public:
    explicit PlaceFinder(const QString& prose)
        : m_prose(withPlainAssignments(prose)), m_isXRow(orderOfXY(prose) == AxisOrder::RowFirst)
    {
    }

    // "start = (1, 2)", "exit: {x: 1, y: 2}" and "goal = new Cell(1, 2)".
    std::vector<Mention> pairsFor(const Names& names) const
    {
        const QRegularExpression pattern =
            patternOf("(?:(?<![a-z])(?:" + names.words + ")s?" + placeWord +
                      "\\W{1,40}?(?:(?:new +)?[a-z_.][\\w.]{0,20}[({][(\\[]?)?|^" + names.initials +
                      "[ :=(]+)" + twoNumbers);
        return pairsMatching(pattern, m_prose);
    }

    // "boxes = [(1, 2), (3, 4)]" and "targets: [{x: 1, y: 2}]".
    std::vector<std::vector<Point>> listsFor(const QString& words) const
    {
        static const QRegularExpression pair = patternOf(twoNumbers);
        const QRegularExpression list =
            patternOf("(?<![a-z])(?:" + words + ")" + placeWord + "s?[\"']? *[:=]\\s*[\\[{]" +
                      "((?:\\s*[(\\[{][^()\\[\\]{}]{3,100}[)\\]}]\\s*,?)++)\\s*[\\]}]");
        std::vector<std::vector<Point>> lists;
        for (const auto& match : list.globalMatch(m_prose)) {
            lists.emplace_back();
            for (const Mention& mention : pairsMatching(pair, match.captured(1)))
                lists.back().push_back(mention.pair);
        }
        return lists;
    }

    // "startX = 1" and "START_ROW 2", each paired with the one in its place for the other axis.
    std::vector<Mention> coordinatesFor(const Names& names) const
    {
        const QRegularExpression pattern =
            patternOf("(?:(?<![a-z])(?:" + names.words + ")" + placeWord + "[_.]?|\\b" + names.initials +
                      ")(x|y|r|c|i|j|row|col|column)\"?(?: *[=:] *| +)" + plainNumber);
        std::vector<int> columns;
        std::vector<int> rows;
        bool isTurned = false;
        for (const auto& match : pattern.globalMatch(m_prose)) {
            (isRow(match.captured(1)) ? rows : columns).push_back(match.captured(2).toInt());
            isTurned = isTurned || columns.empty();
        }
        std::vector<Mention> mentions;
        for (std::size_t at = 0; at < std::min(columns.size(), rows.size()); ++at)
            mentions.push_back({{columns[at], rows[at]}, true, isTurned});
        return mentions;
    }

    std::vector<Mention> mentionsOf(const Names& names) const
    {
        std::vector<Mention> mentions = pairsFor(names);
        std::ranges::copy(coordinatesFor(names), std::back_inserter(mentions));
        return mentions;
    }

    std::vector<Mention> differentMentionsOf(const Names& names) const
    {
        std::vector<Mention> mentions = mentionsOf(names);
        mentions.erase(std::ranges::unique(mentions, {}, &Mention::pair).begin(), mentions.end());
        return mentions;
    }

private:
    // The `pattern` captures only what `twoNumbers` does.
    std::vector<Mention> pairsMatching(const QRegularExpression& pattern, const QString& text) const
    {
        std::vector<Mention> mentions;
        for (const auto& match : pattern.globalMatch(text)) {
            const Point pair{match.captured(2).toInt(), match.captured(4).toInt()};
            const bool hasAxes = match.hasCaptured(1);
            const bool isTurned = hasAxes && isRow(match.captured(1));
            mentions.push_back({isTurned ? Point{pair.y, pair.x} : pair, hasAxes, isTurned});
        }
        return mentions;
    }

    bool isRow(const QString& axis) const
    {
        return axis.startsWith('r', Qt::CaseInsensitive) || axis.toLower() == "i" ||
               axis.toLower() == (m_isXRow ? "x" : "y");
    }

    QString m_prose;
    bool m_isXRow;
};

// A call of a solver that ends in four numbers.
NamedPlaces placesInCall(const QString& prose)
{
    static const QString pair = "(?:(?:new +)?[a-z]{0,20}[(\\[{])?(\\d{1,5}), *(\\d{1,5})[)\\]}]?";
    static const QRegularExpression call =
        patternOf("(?:solve|path|way|search|bfs|dfs|a_?star|dijkstra)\\w{0,20}\\((?:[a-z_.]\\w{0,20}, *)?" +
                  pair + ", *" + pair + "\\)");
    const QRegularExpressionMatch match = call.match(prose);
    if (!match.hasMatch())
        return {};
    if (call.match(prose, match.capturedEnd()).hasMatch())
        return {.hasUnread = true};
    const auto pairAt = [&](int group) {
        return Point{match.captured(group).toInt(), match.captured(group + 1).toInt()};
    };
    return {pairAt(1), pairAt(3)};
}

// As in "maze[0][2] = 'S'".
bool changesCell(const QString& prose)
{
    static const QRegularExpression assignment =
        patternOf("(?:maze|grid|map|board)\\[\\d+\\]\\[\\d+\\] *= *[\\w'\"]");
    return prose.contains(assignment);
}

bool assignsStart(const QString& prose)
{
    static const QRegularExpression assignment = patternOf(
        "(?<![a-z])start(?:_?(?:x|y|row|col|pos)\\w*)?[^\\w\\n=]{0,3}(?:start\\w* *)?=[^\\n;a-z]{0,4}\\d");
    return prose.contains(assignment);
}

// As in "end = (rows - 2, 1)". With both coordinates taken off the size, the goal is in the usual corner.
bool computesOtherCorner(const QString& prose)
{
    static const QString near = "\\d+";
    static const QString far = "[a-z][\\w.()\\[\\]]{0,30} *- *\\d";
    static const QString between = "[,;\\s]+(?:(?:let|var|const|int) +)?(?:[\\w.]+ *[:=] *)?";
    static const auto assigned = [](const Names& names) {
        return "(?<![a-z])(?:" + names.words + ")" + placeWord +
               "(?:_?(?:x|y|row|col) *= *| *= *[(\\[{] *(?:\\w+: *)?)";
    };
    static const QRegularExpression pattern =
        patternOf(assigned(startNames) + "(?:" + near + between + ")?" + far + '|' + assigned(goalNames) +
                  "(?:" + near + between + far + '|' + far + between + near + " *[)\\]};\\n])");
    return prose.contains(pattern);
}

} // namespace

NamedPlaces placesNamedIn(const QString& prose)
{
    const PlaceFinder finder(prose);
    const std::vector<Mention> starts = finder.differentMentionsOf(startNames);
    const std::vector<Mention> goals = finder.differentMentionsOf(goalNames);
    NamedPlaces places = starts.empty() && goals.empty() ? placesInCall(prose) : NamedPlaces();
    const auto take = [&](const std::vector<Mention>& mentions, std::optional<Point>& place) {
        if (mentions.size() != 1)
            return;
        place = mentions.front().pair;
        places.isTurned = mentions.front().isTurned;
        places.order = mentions.front().hasAxes ? AxisOrder::ColumnFirst : places.order;
    };
    take(starts, places.start);
    take(goals, places.goal);
    if (places.order == AxisOrder::Unknown && (places.start || places.goal))
        places.order = orderOfPairs(prose);
    const bool mixesStyles = starts.size() == 1 && goals.size() == 1 && starts[0].hasAxes != goals[0].hasAxes;
    places.hasUnread = places.hasUnread || mixesStyles || starts.size() > 1 || goals.size() > 1 ||
                       changesCell(prose) || computesOtherCorner(prose) ||
                       (!places.start && assignsStart(prose));
    return places;
}

NamedPieces piecesNamedIn(const QString& prose)
{
    const PlaceFinder finder(prose);
    NamedPieces pieces{.boxes = finder.listsFor("box(?:es)?|crates?|cargos?"),
                       .goals = finder.listsFor("goals?|targets?|docks?|storages?|buttons?|destinations?")};
    for (const Mention& mention : finder.mentionsOf(startNames)) {
        if (mention.pair != Point()) // No player stands there, but a variable may begin so.
            pieces.players.push_back(mention.pair);
    }
    return pieces;
}

std::vector<Point> pairsIn(const QString& prose)
{
    static const QString pair = "(\\d{1,4})(?: *[,;] *| +)(\\d{1,4})";
    // A value, an argument after another, a search from a cell, a test for one, or the end of a line of
    // words.
    static const QRegularExpression pattern =
        patternOf("(?|(?:[=:>,]|\\bnew) *[a-z_.]{0,20}[(\\[{] *" + pair +
                  " *[)\\]}]|(?:solve|search|bfs|dfs)\\w{0,20}\\((?:[a-z_]\\w{0,20}, *)?" + pair +
                  "\\)|\\b(?:[xyijrc]|row|col) *== *(\\d{1,4}) *(?:and|&&) *(?:[xyijrc]|row|col) *== "
                  "*(\\d{1,4})|(?:= *|^[a-z :]*)" +
                  pair + "[ ;]*$)");
    static const QRegularExpression ofOtherThings =
        patternOf("rand|range|size|shape|dim|zeros|ones|subplot|pad");
    std::vector<Point> pairs;
    for (const QString& line : prose.split('\n')) {
        if (line.contains(ofOtherThings))
            continue;
        for (const auto& match : pattern.globalMatch(line))
            pairs.push_back({match.captured(1).toInt(), match.captured(2).toInt()});
    }
    return pairs;
}

} // namespace gridwright
