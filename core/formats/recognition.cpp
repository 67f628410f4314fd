#include "core/formats/recognition.h"

#include "core/base/descriptors.h"
#include "core/base/text.h"
#include "core/formats/decoding.h"
#include "core/formats/pictures.h"
#include "core/formats/sokoban/foreign_boards.h"
#include "core/formats/sokoban/sok_lines.h"

#include <algorithm>

namespace gridwright {

namespace {

// What to say about a text that no format claims.
Error diagnosisOf(const Source& source)
{
    if (holdsOnly(source.text(), " \t\n"))
        return Error(phrase("Files", "No level was found: it is empty."));
    const Lines top = source.topLines();
    if (const auto foreign = firstForeignBoard(source.lines()))
        return Error::atLine(foreign->line, foreign->remark);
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

Error undecodable(const Decoded& decoded, const std::string& encoding)
{
    return Error::atLine(decoded.firstBadLine,
                         phrase("Files", "This text is not in %1, so some characters could not be read.")
                             .arg(encoding.empty() ? "UTF-8" : encoding));
}

// What the content of a file that was read in full would still lack, if it were written back.
Message lossInWriting(const Content& content, const Format& format)
{
    return format.write ? lossesOf(content, format)
                        : phrase("Files", "Gridwright takes only the maze from this kind of file.");
}

} // namespace

Loaded readBytes(const QByteArray& bytes, const ReadOptions& options)
{
    const std::string_view data(bytes.constData(), bytes.size());

    // Decoding a large picture would take long, only to find the zero byte. Without one, it may yet be a text
    // whose title looks like a picture's signature.
    const bool isBinaryPicture = bytes.contains('\0') && isPicture(data);
    const std::optional<Decoded> decoded = isBinaryPicture ? std::nullopt : decode(bytes, options.encoding);
    Source source(decoded ? std::string_view(decoded->text) : "", data, options.onProgress);
    source.hasNamedEncoding = !options.encoding.empty();
    const Format* format = formatOf(source, options.kind);
    if (!format && !decoded)
        throw WrongEncoding(
            Error::atLine(bytes.first(std::max<qsizetype>(0, bytes.indexOf('\0'))).count('\n') + 1,
                          phrase("Files", "There is a zero byte, so this is not a text file, unless it is in "
                                          "UTF-16. Nor is it a picture or a micromouse maze."))
                .message());
    // The plain drawings take anything, and can say what is wrong with it.
    if (!format && options.kind)
        format = &withId(formats(), options.kind == Kind::Maze ? "grid" : "sok");
    const bool isUndecodable = decoded && decoded->firstBadLine > 0;
    const bool isReadAsBytes =
        format && (!format->write || (format->declaresEncoding && !source.hasNamedEncoding));
    const Message badText =
        isUndecodable && !isReadAsBytes ? undecodable(*decoded, options.encoding).message() : Message();

    Loaded loaded{{}, format};
    try {
        if (!format)
            throw diagnosisOf(source);
        loaded.content = format->read(source);
    } catch (const Error& error) {
        if (!isUndecodable || (format && !format->write))
            throw;
        throw WrongEncoding(badText.isEmpty()
                                ? error.message()
                                : phrase("Files", "%1 Also: %2").arg(error.message()).arg(badText));
    }
    loaded.warnings = source.warnings();
    loaded.loss = source.loss();
    if (!badText.isEmpty()) {
        loaded.loss = badText;
        loaded.warnings.insert(loaded.warnings.begin(), {.text = badText, .isAboutEncoding = true});
    }
    if (loaded.loss.isEmpty())
        loaded.loss = lossInWriting(loaded.content, *format);
    return loaded;
}

} // namespace gridwright
