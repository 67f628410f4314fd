#include "core/formats/recognition.h"

#include "core/base/descriptors.h"
#include "core/base/text.h"
#include "core/formats/decoding.h"
#include "core/formats/sok_lines.h"

#include <algorithm>

namespace gridwright {

namespace {

// A top wall, and three rows under it that start and end with the same sign.
std::optional<std::size_t> firstForeignBoard(Lines lines)
{
    constexpr std::size_t leastRows = 3;
    for (std::size_t at = 0; at + leastRows <= lines.size(); ++at) {
        const std::string_view top = trimmed(lines[at]);
        const std::string_view wall = top.empty() ? top : characterAt(top, 0);
        const auto isWalled = [&](std::string_view line) {
            return trimmed(line).starts_with(wall) && trimmed(line).ends_with(wall);
        };
        if (top.size() >= 3 * wall.size() && !wall.empty() && !holdsAny(wall, "#-=*/;") &&
            holdsOnly(top, std::string(wall) + ' ') &&
            std::ranges::all_of(lines.subspan(at, leastRows), isWalled))
            return at;
    }
    return std::nullopt;
}

// What to say about a text that no format claims.
Error diagnosisOf(const Source& source)
{
    if (holdsOnly(source.text(), " \t\n"))
        return Error(phrase("Files", "No level was found: it is empty."));
    const Lines top = source.topLines();
    if (const auto at = firstForeignBoard(source.lines())) {
        return Error::atLine(static_cast<std::int64_t>(*at) + 1,
                             phrase("Files", "This looks like a level in a private alphabet, with \"%1\" for "
                                             "walls. Gridwright does not guess at those. Draw walls with #.")
                                 .arg(characterAt(trimmed(source.lines()[*at]), 0)));
    }
    if (std::ranges::any_of(top,
                            [](auto line) { return lowerCased(trimmed(line)).starts_with("version 1"); }))
        return Error(phrase("Files", "No level was found. These look like Moving AI queries, which go with a "
                                     "map: gridwright-cli solve MAP --scenarios FILE."));
    if (std::ranges::any_of(top, [](auto line) { return sok::lookOf(line) == sok::LineKind::Moves; }))
        return Error(phrase("Files", "No level was found, only moves. Open their level: a .sol file of the "
                                     "same name is read with it."));
    return Error(phrase(
        "Files", "No level was found. Gridwright reads Sokoban text and .slc files, .maze files, mazes drawn "
                 "with #, micromouse mazes, Moving AI maps and black-and-white pictures."));
}

const Format* formatOf(const Source& source, std::optional<Kind> kind)
{
    for (const Format& format : formats()) {
        if (format.kind == kind.value_or(format.kind) && format.recognises(source))
            return &format;
    }
    return nullptr;
}

} // namespace

Loaded readBytes(const QByteArray& bytes, const ReadOptions& options)
{
    const std::optional<Decoded> decoded = decode(bytes, options.encoding);
    Source source(decoded ? std::string_view(decoded->text) : "",
                  {bytes.constData(), bytes.constData() + bytes.size()}, options.onProgress);
    const Format* format = formatOf(source, options.kind);
    if (!format && !decoded)
        throw Error::atLine(bytes.first(std::max<qsizetype>(0, bytes.indexOf('\0'))).count('\n') + 1,
                            phrase("Files", "There is a zero byte, so this is not a text file. Nor is it a "
                                            "picture or a micromouse maze."));
    if (!format && !options.kind)
        throw diagnosisOf(source);

    // The plain drawings take anything, and can say what is wrong with it.
    if (!format)
        format = &withId(formats(), options.kind == Kind::Maze ? "grid" : "sok");
    Content content = format->read(source);
    if (decoded && decoded->isDoubtful && format->write)
        source.warn(0, phrase("Files", "Its encoding is in doubt. If titles look wrong, name it with File > "
                                       "Reopen with Encoding, or with --encoding."));
    return {std::move(content), format, source.warnings()};
}

} // namespace gridwright
