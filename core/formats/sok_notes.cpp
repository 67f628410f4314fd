#include "core/formats/sok_notes.h"

#include "core/base/error.h"
#include "core/formats/key_value.h"

namespace gridwright::sok {
namespace {

bool isBlank(const Line* line)
{
    return line->kind == LineKind::Blank;
}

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

bool hasKey(const Line& line, std::string_view key)
{
    return line.kind == LineKind::Text && keyValueOf(line.text).key == key;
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

// Whether the paragraph that ends these lines, before a board, describes that board rather than an earlier
// one.
bool endsInHeading(std::span<const Line> lines)
{
    const auto isText = [](const Line& line) { return line.kind == LineKind::Text; };
    const auto last =
        std::find_if(lines.rbegin(), lines.rend(), [](const Line& line) { return !isBlank(&line); });
    const auto before = std::find_if_not(last, lines.rend(), isText);
    const bool touchesBoard = last == lines.rbegin();
    const bool standsApart = before == lines.rend() || isBlank(&*before);
    return std::any_of(last, before, [&](const Line& line) {
        return hasKey(line, "title") ? touchesBoard || standsApart
                                     : hasKey(line, "author") && touchesBoard && standsApart;
    });
}

} // namespace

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

bool keysStandAbove(std::span<const Line> lines)
{
    int boards = 0;
    bool hasKeyBelow = false;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        hasKeyBelow = hasKeyBelow || hasKey(lines[at], "title") || hasKey(lines[at], "author");
        if (lines[at].kind != LineKind::Row || (at > 0 && lines[at - 1].kind == LineKind::Row))
            continue;
        if (!endsInHeading(lines.first(at)))
            return false;
        ++boards;
        hasKeyBelow = false;
    }
    return boards > 1 && !hasKeyBelow;
}

Gap takeLastParagraph(Gap& gap)
{
    while (!gap.empty() && isBlank(gap.back()))
        gap.pop_back();
    const auto first = std::ranges::find_if(std::views::reverse(gap), isBlank).base();
    Gap paragraph(first, gap.end());
    gap.erase(first, gap.end());
    return paragraph;
}

std::string takeLeadingTitle(Gap& paragraph)
{
    if (paragraph.empty() || !canBeTitle(*paragraph.front()))
        return {};
    std::string title(withoutMarkers(paragraph.front()->text));
    paragraph.erase(paragraph.begin());
    return title;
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
    for (const Line* line : gap) {
        if (!notes.empty() || !line->text.empty())
            notes.emplace_back(line->text);
    }
    while (!notes.empty() && notes.back().empty())
        notes.pop_back();
    return notes;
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
    return lookOf(title) == LineKind::Text && isTitleText(title) && !title.starts_with('#') &&
           withoutMarkers(title) == title && !holdsAny(title, {"\n\r\0", 3});
}

} // namespace gridwright::sok
