#include "core/formats/sokoban/sok_headings.h"

#include "core/base/text.h"

#include <algorithm>
#include <iterator>

namespace gridwright::sok {
namespace {

using Texts = std::span<const Line* const>;

bool holdsKey(Texts texts, std::string_view key)
{
    return std::ranges::any_of(texts, [&](const Line* line) { return hasKey(*line, key); });
}

struct LastParagraph {
    Texts lines;
    bool touchesNext;
    bool standsApart; // From what came before.

    explicit LastParagraph(Texts gap)
    {
        const auto end = std::ranges::find_if_not(std::views::reverse(gap), isBlank).base();
        const auto begin = std::ranges::find_if(std::make_reverse_iterator(end), gap.rend(), isBlank).base();
        lines = {begin, end};
        touchesNext = end == gap.end();
        standsApart = begin != gap.begin();
    }

    bool heads(std::string_view key) const
    {
        if (!holdsKey(lines, key))
            return false;
        return key == "title" ? touchesNext || standsApart
                              : standsApart && (touchesNext || canBeTitle(*lines.front()));
    }
};

// One before each board, and one after the last. The first starts with a blank line, since nothing comes
// before it.
std::vector<Gap> gapsOf(std::span<const Line> lines)
{
    static const Line blank;
    std::vector<Gap> gaps{{&blank}};
    for (std::size_t at = 0; at < lines.size(); ++at) {
        if (lines[at].kind != LineKind::Row)
            gaps.back().push_back(&lines[at]);
        else if (at == 0 || lines[at - 1].kind != LineKind::Row)
            gaps.emplace_back();
    }
    return gaps;
}

// Before the first board, the key may also name the collection. That is why more evidence is needed.
bool standsAbove(std::span<const Gap> gaps, std::string_view key)
{
    const auto heads = [&](const Gap& gap) { return LastParagraph(gap).heads(key); };
    const std::span inner = gaps.subspan(1, gaps.size() - 2);
    return heads(gaps.front()) && !holdsKey(gaps.back(), key) && std::ranges::any_of(inner, heads) &&
           std::ranges::all_of(inner, [&](const Gap& gap) {
               return heads(gap) || (LastParagraph(gaps.front()).touchesNext && !holdsKey(gap, key));
           });
}

bool isOnlyAName(const Gap& gap)
{
    return !gap.empty() && trimmed(gap.front()->text).starts_with(';') &&
           gap.front()->kind == LineKind::Text && std::ranges::all_of(gap | std::views::drop(1), isBlank);
}

} // namespace

HeadingStyle headingStyleOf(std::span<const Line> lines)
{
    const std::vector<Gap> gaps = gapsOf(lines);
    if (gaps.size() < 3)
        return HeadingStyle::Usual;
    if (standsAbove(gaps, "title") || standsAbove(gaps, "author"))
        return HeadingStyle::KeysAbove;
    return std::ranges::all_of(gaps | std::views::drop(1), isOnlyAName) ? HeadingStyle::NamesBelow
                                                                        : HeadingStyle::Usual;
}

Gap takeHeading(Gap& gap, bool isFirst)
{
    const LastParagraph paragraph(gap);
    const Texts lines = paragraph.lines;
    if (!isFirst && !paragraph.heads("title") && !paragraph.heads("author"))
        return {};
    Gap heading(lines.begin(), lines.end());
    gap.resize(lines.data() - gap.data());
    return heading;
}

std::string takeLeadingTitle(Gap& gap)
{
    if (gap.empty() || !canBeTitle(*gap.front()))
        return {};
    Gap first{gap.front()};
    gap.erase(gap.begin());
    return takeTitle(first);
}

} // namespace gridwright::sok
