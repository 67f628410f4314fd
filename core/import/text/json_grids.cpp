#include "core/import/text/finders.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace gridwright {
namespace {

bool isScalar(const QJsonValue& value)
{
    return !value.isArray() && !value.isObject();
}

std::string tokenOf(const QJsonValue& value)
{
    const QString text = value.toVariant().toString();
    return text.isEmpty() ? " " : text.toStdString();
}

// The first of these keys that it has.
QJsonValue valueAmong(const QJsonObject& object, std::initializer_list<const char*> keys)
{
    for (const char* key : keys) {
        if (object.contains(key))
            return object[key];
    }
    return {};
}

// An object with a flag for each side becomes the number that has a bit for each.
std::optional<int> sidesOf(const QJsonObject& cell)
{
    const QJsonValue walls = cell["walls"];
    const QJsonObject flags = walls.isObject() ? walls.toObject() : cell;
    const std::array sides{valueAmong(flags, {"north", "top", "up", "n", "N"}),
                           valueAmong(flags, {"east", "right", "e", "E"}),
                           valueAmong(flags, {"south", "bottom", "down", "s", "S"}),
                           valueAmong(flags, {"west", "left", "w", "W"})};
    int mask = 0;
    for (int side = 0; side < 4; ++side) {
        const QJsonValue flag = walls.isArray() ? walls[side] : sides[side];
        if (!flag.isBool() && !flag.isDouble())
            return std::nullopt;
        mask |= flag.toVariant().toBool() ? 1 << side : 0;
    }
    return mask;
}

// An object for a tile becomes the names of its flags that are set, and its texts. Empty if it has neither.
std::string wordsOf(const QJsonObject& tile)
{
    QStringList words;
    bool hasFlags = false;
    for (auto member = tile.begin(); member != tile.end(); ++member) {
        hasFlags = hasFlags || member->isBool();
        if (member->toBool() || member->isString())
            words += member->toString(member.key());
    }
    return words.isEmpty() && hasFlags ? " " : words.join('+').toStdString();
}

bool addJsonRow(const QJsonValue& row, TokenGrid& grid)
{
    if (const QJsonObject wrapper = row.toObject(); wrapper.size() == 1) {
        const QJsonValue inner = *wrapper.begin();
        // A string of several lines is a whole level.
        const bool isRow = inner.isArray() ? isScalar(inner[0])
                                           : inner.isString() && rowsOfString(tokenOf(inner)).size() == 1;
        return isRow && addJsonRow(inner, grid);
    }
    if (row.isString()) {
        grid.addCharacters(row.toString().toStdString());
        return true;
    }
    grid.beginRow();
    for (const QJsonValue cell : row.toArray()) {
        if (isScalar(cell))
            grid.add(tokenOf(cell));
        else if (const QJsonObject only = cell.toObject(); only.size() == 1 && only.begin()->isDouble())
            grid.add(tokenOf(*only.begin()));
        else if (const auto sides = sidesOf(cell.toObject()))
            grid.add(std::to_string(*sides));
        else if (const std::string words = wordsOf(cell.toObject()); !words.empty())
            grid.add(words);
        else
            return false;
    }
    return row.isArray();
}

TokenGrid gridOfJson(const QJsonValue& value, int width)
{
    TokenGrid grid;
    if (value.isString()) {
        const std::string text = value.toString().toStdString();
        for (const std::string_view row : rowsOfString(text))
            grid.addCharacters(row);
        return grid;
    }
    const QJsonArray items = value.toArray();
    const auto isCell = [](const QJsonValue& item) { return isScalar(item) && item.toString().size() <= 1; };
    if (width > 0 && items.size() % width == 0 && std::ranges::all_of(items, isCell)) {
        for (qsizetype at = 0; at < items.size(); ++at) {
            if (at % width == 0)
                grid.beginRow();
            grid.add(tokenOf(items[at]));
        }
        return grid;
    }
    // An array of lists of strings is several levels.
    const auto holdsRows = [](const QJsonValue& row) {
        return row[0].toString().size() >= 3 && !row[0].toString().at(0).isLetter();
    };
    for (const QJsonValue row : items) {
        if (holdsRows(row) || !addJsonRow(row, grid))
            return {};
    }
    return grid;
}

// `holder` is the object that the value is in.
void collectJsonGrids(const QJsonValue& value, const QJsonObject& holder, std::vector<TokenGrid>& grids)
{
    if (value.isObject()) {
        const QJsonObject object = value.toObject();
        for (const QJsonValue member : object)
            collectJsonGrids(member, object, grids);
        return;
    }
    if (!value.isArray() && !value.isString())
        return;
    TokenGrid grid = gridOfJson(value, valueAmong(holder, {"width", "cols", "columns", "w"}).toInt());
    if (grid.isPlausible()) {
        grid.title = valueAmong(holder, {"title", "name"}).toString().simplified().toStdString();
        grids.push_back(std::move(grid));
        return;
    }
    for (const QJsonValue item : value.toArray())
        collectJsonGrids(item, {}, grids);
}

} // namespace

FoundGrids gridsIn(const QJsonDocument& json)
{
    FoundGrids found{.form = phrase("Import", "an array"), .isQuoted = true};
    collectJsonGrids(json.isArray() ? QJsonValue(json.array()) : QJsonValue(json.object()), {}, found.grids);
    return found;
}

} // namespace gridwright
