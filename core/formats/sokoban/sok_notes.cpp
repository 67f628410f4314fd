#include "core/formats/sokoban/sok_notes.h"

#include "core/base/error.h"
#include "core/formats/key_value.h"

namespace gridwright::sok {
namespace {

bool isQuoted(std::string_view text)
{
    return text.size() > 2 && text.starts_with('\'') && text.ends_with('\'');
}

std::string_view withoutMarkers(std::string_view text)
{
    text = trimmed(text);
    if (text.starts_with(';'))
        text = trimmed(text.substr(1));
    return isQuoted(text) ? trimmed(text.substr(1, text.size() - 2)) : text;
}

// "; 12" or ";Level 12"
bool isNumbering(std::string_view text)
{
    const std::string name = lowerCased(withoutMarkers(text));
    return trimmed(text).starts_with(';') &&
           parseNumber<unsigned>(std::string_view(name).substr(name.starts_with("level") ? 5 : 0));
}

bool isTitleText(std::string_view text)
{
    static constexpr auto knownKeys = std::to_array<std::string_view>(
        {"title",       "author",    "collection", "comment",      "comment-end",
         "comment_end", "copyright", "date",       "date created", "date of last change",
         "difficulty",  "e-mail",    "email",      "game",         "homepage",
         "optimality",  "optimizer", "solution",   "solver",       "time",
         "url",         "website"});
    return !trimmed(text).starts_with("//") &&
           std::ranges::find(knownKeys, keyValueOf(text).key) == knownKeys.end();
}

} // namespace

bool isBlank(const Line* line)
{
    return line->kind == LineKind::Blank;
}

bool hasKey(const Line& line, std::string_view key)
{
    return line.kind == LineKind::Text && keyValueOf(line.text).key == key;
}

bool canBeTitle(const Line& line)
{
    return line.kind == LineKind::Literal ||
           (line.kind != LineKind::Comment && !isBlank(&line) && isTitleText(line.text));
}

std::string takeTitle(Gap& gap)
{
    while (!gap.empty() && isBlank(gap.back()))
        gap.pop_back();
    if (gap.empty() || !canBeTitle(*gap.back()))
        return {};

    const std::string_view last = gap.back()->text;
    const Line* before = gap.size() > 1 ? gap[gap.size() - 2] : nullptr;
    std::string title(gap.back()->kind == LineKind::Literal ? trimmed(last) : withoutMarkers(last));
    if (before && !isBlank(before) && !isNumbering(last)) {
        if (before->kind == LineKind::Text && isNumbering(before->text)) {
            title = std::string(withoutMarkers(before->text)) + ' ' + title;
            gap.pop_back();
        } else if (!isQuoted(trimmed(last))) {
            return {};
        }
    }
    gap.pop_back();
    return title;
}

std::string takeRecordTitle(Gap& gap)
{
    std::string title = takeTitle(gap);
    if (title.empty() && !gap.empty() && hasKey(*gap.back(), "solution")) {
        title = trimmed(gap.back()->text);
        gap.pop_back();
    }
    return title;
}

bool canBeRecordTitle(const Line& line)
{
    return canBeTitle(line) || hasKey(line, "solution");
}

std::optional<std::string> takeValue(Gap& gap, std::string_view key)
{
    const auto found = std::ranges::find_if(gap, [&](const Line* line) { return hasKey(*line, key); });
    if (found == gap.end())
        return std::nullopt;
    std::string value(keyValueOf((*found)->text).value);
    gap.erase(found);
    return value;
}

Notes notesOf(const Gap& gap)
{
    Notes notes;
    for (const Line* line : gap)
        notes.emplace_back(line->text);
    return withoutBlankEnds(std::move(notes));
}

bool namesOtherGame(std::string_view text)
{
    const KeyValue entry = keyValueOf(text);
    const std::string game = lowerCased(entry.value.substr(0, entry.value.find_first_of(" ,(")));
    return entry.key == "game" && game.ends_with("ban") && game != "sokoban";
}

const Line* lineOfOtherGame(const Gap& gap)
{
    const auto found = std::ranges::find_if(
        gap, [](const Line* line) { return line->kind == LineKind::Text && namesOtherGame(line->text); });
    return found == gap.end() ? nullptr : *found;
}

std::optional<std::string> movesOf(std::span<const Line> block, RunLengthExpander& expander)
{
    // A count can be split across lines, so they are joined first.
    std::string joined;
    for (const Line& line : block)
        joined += movesOn(line.text);
    std::erase(joined, ' ');
    try {
        return expander.expand(joined);
    } catch (const Error& error) {
        throw Error::atLine(block.front().number, error.message());
    }
}

bool isPlainTitle(std::string_view title)
{
    return lookOf(title) == LineKind::Text && isTitleText(title) && !holdsAny(title.substr(0, 1), "#>") &&
           withoutMarkers(title) == title && !holdsAny(title, {"\n\r\0", 3});
}

bool isPlainRecordTitle(std::string_view title)
{
    return isPlainTitle(title) || (lookOf(title) == LineKind::Text && keyValueOf(title).key == "solution" &&
                                   trimmed(title) == title && !holdsAny(title, {"\n\r\0", 3}));
}

} // namespace gridwright::sok
