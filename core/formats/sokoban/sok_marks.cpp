#include "core/formats/sokoban/sok_marks.h"

#include "core/base/text.h"

namespace gridwright::sok {

namespace {

constexpr std::string_view draftPrefix = ":: Gridwright board ";

std::optional<Size> boardSizeOf(std::string_view word)
{
    const auto size = parseSize(word);
    return size && size->width > 0 && size->height > 0 ? size : std::nullopt;
}

} // namespace

std::string draftMark(const Draft& draft)
{
    return std::string(draftPrefix) + "above is " + sizeText(draft.drawn) + " at " +
           pointText(Point() - draft.frame.origin) + " in " + sizeText(draft.frame.size);
}

std::optional<Draft> draftOf(std::string_view line)
{
    line = trimmed(line);
    if (!line.starts_with("::") || !lowerCased(line).starts_with(lowerCased(draftPrefix)))
        return std::nullopt;
    const std::string rest = lowerCased(line.substr(draftPrefix.size()));
    if (const auto size = boardSizeOf(rest))
        return Draft{*size, {{}, *size}, true};

    const std::vector<std::string_view> words = split(rest, ' ');
    if (words.size() != 7 || words[0] != "above")
        return std::nullopt;
    const auto drawn = boardSizeOf(words[2]);
    const auto offset = parsePoint(words[4]);
    const auto whole = boardSizeOf(words[6]);
    if (!drawn || !offset || !whole ||
        !Size{whole->width - drawn->width + 1, whole->height - drawn->height + 1}.contains(*offset))
        return std::nullopt;
    return Draft{*drawn, {Point() - *offset, *whole}};
}

bool isUntitledMark(std::string_view line)
{
    return lowerCased(trimmed(line)) == lowerCased(untitledMark);
}

} // namespace gridwright::sok
