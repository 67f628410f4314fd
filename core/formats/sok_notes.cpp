#include "core/formats/sok_notes.h"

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
    return isQuoted(text) ? text.substr(1, text.size() - 2) : text;
}

// "; 12" or ";Level 12"
bool isNumbering(std::string_view text)
{
    const std::string name = lowerCased(withoutMarkers(text));
    return trimmed(text).starts_with(';') &&
           parseNumber<unsigned>(std::string_view(name).substr(name.starts_with("level") ? 5 : 0));
}

} // namespace

bool canBeTitle(std::string_view text)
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

std::string takeTitle(Gap& gap)
{
    while (!gap.empty() && isBlank(gap.back()))
        gap.pop_back();
    if (gap.empty() || gap.back()->kind == LineKind::Comment || !canBeTitle(gap.back()->text))
        return {};

    const std::string_view last = gap.back()->text;
    const Line* before = gap.size() > 1 ? gap[gap.size() - 2] : nullptr;
    std::string title(withoutMarkers(last));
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

std::optional<std::string> takeValue(Gap& gap, std::string_view key)
{
    const auto found = std::ranges::find_if(gap, [&](const Line* line) {
        return line->kind == LineKind::Text && keyValueOf(line->text).key == key;
    });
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
        if (!notes.empty() || !isBlank(line))
            notes.emplace_back(line->text);
    }
    while (!notes.empty() && notes.back().empty())
        notes.pop_back();
    return notes;
}

bool isPlainTitle(std::string_view title)
{
    return lookOf(title) == LineKind::Text && canBeTitle(title) && withoutMarkers(title) == title &&
           !holdsAny(title, {"\n\r\0", 3});
}

} // namespace gridwright::sok
