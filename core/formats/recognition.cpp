#include "core/formats/recognition.h"

#include "core/base/descriptors.h"
#include "core/base/text.h"
#include "core/formats/decoding.h"
#include "core/formats/import_choice.h"
#include "core/formats/sokoban/sok_lines.h"
#include "core/import/import.h"
#include "core/import/picture/picture_file.h"
#include "core/import/text/addresses.h"

#include <algorithm>

namespace gridwright {

namespace {

// What to say about a text that no format claims.
Error diagnosisOf(const Source& source)
{
    if (holdsOnly(source.text(), " \t\n"))
        return Error(phrase("Files", "No level was found: it is empty."));
    const Lines top = source.topLines();
    if (std::ranges::any_of(top,
                            [](auto line) { return lowerCased(trimmed(line)).starts_with("version 1"); }))
        return Error(phrase("Files", "No level was found. These look like Moving AI queries, which go with a "
                                     "map: gridwright-cli solve MAP --scenarios FILE."));
    const auto showsMoves = [](std::string_view line) { // A lone bracket is likelier JSON.
        return holdsAny(line, "lurdLURD") && sok::lookOf(line) == sok::LineKind::Moves;
    };
    if (std::ranges::any_of(top, showsMoves))
        return Error(phrase("Files", "No level was found, only moves. Open their level: a .sol file of the "
                                     "same name is read with it."));
    return Error(phrase("Files", "No level was found. Gridwright reads Sokoban and maze files, grids in any "
                                 "symbols, and pictures of mazes and levels."));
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

Message onlyLevelsAreTaken()
{
    return phrase("Files", "Gridwright takes only the maze or the levels from this kind of file.");
}

// What the content of a file that was read in full would still lack, if it were written back.
Message lossInWriting(const Content& content, const Format& format)
{
    return format.write ? lossesOf(content, format) : onlyLevelsAreTaken();
}

// Throws whatever its reader does.
Loaded readAs(const Format& format, Source& source)
{
    Loaded loaded{format.read(source), &format};
    loaded.warnings = source.warnings();
    loaded.notice = source.announcement();
    loaded.loss = source.loss().isEmpty() ? lossInWriting(loaded.content, format) : source.loss();
    return loaded;
}

Loaded loadedIfClear(Import import)
{
    const auto shared = std::make_shared<const Import>(std::move(import));
    if (!shared->interpretation.isClear())
        throw Ambiguous(shared->interpretation.doubt(), shared);
    return loadedFrom(shared);
}

Loaded readText(Source& source, const Format* format, const ReadOptions& options);

// Empty if no address in the text holds a level that can be read.
std::optional<Loaded> levelInAddress(const Source& source, const ReadOptions& options)
{
    for (const std::string& board : boardsInAddresses(source.text())) {
        try {
            Source rows(board, board);
            Loaded loaded = readText(rows, formatOf(rows, options.hints.kind), options);
            if (!isSound(loaded))
                continue;
            loaded.format = nullptr;
            loaded.loss = onlyLevelsAreTaken();
            loaded.notice = phrase("Files", "The board was taken from a web address. %1").arg(loaded.notice);
            return loaded;
        } catch (const Error&) {
            continue;
        }
    }
    return std::nullopt;
}

Loaded readText(Source& source, const Format* format, const ReadOptions& options)
{
    const Hints& hints = options.hints;
    const bool isHinted = !hints.labels.empty() || hints.cells;
    if (format && !isDrawing(*format)) {
        if (isHinted)
            throw Error(phrase(
                "Files", "This file says what each cell is, so it takes no legend and no number of cells."));
        return readAs(*format, source);
    }
    std::optional<Loaded> native;
    std::optional<Error> refusal;
    try {
        if (format && !isHinted)
            native = readAs(*format, source);
    } catch (const Error& error) {
        refusal = error;
    }
    if (native && needsNoImport(*native, source))
        return std::move(*native);
    std::optional<Import> import;
    if (options.importing != Importing::Nothing)
        import = importText(source, hints, options.onProgress);
    if (native && (!import || isBetterThan(*native, *import)))
        return std::move(*native);
    if (import && import->interpretation.isClear() && !(refusal && isInUsualSymbols(*import)))
        return loadedIfClear(std::move(*import));
    if (auto level = levelInAddress(source, options))
        return std::move(*level);
    if (import && refusal && !asksOnlyForDirection(*import) &&
        (format->write || import->interpretation.transcript.doubt.isEmpty()))
        throw Ambiguous(refusal->message(), std::make_shared<const Import>(std::move(*import)), true);
    if (import)
        return loadedIfClear(std::move(*import));
    if (refusal)
        throw Error(*refusal);
    // The plain drawings take anything, and can say what is wrong with it.
    if (hints.kind)
        return readAs(withId(formats(), hints.kind == Kind::Maze ? "grid" : "sok"), source);
    throw diagnosisOf(source);
}

// Different bytes that fit no character all become the same one.
bool hasLostSymbols(const Import& import)
{
    return std::ranges::count(import.interpretation.transcript.symbols, "\uFFFD", &Symbol::name) > 0;
}

WrongEncoding notText(const QByteArray& bytes)
{
    const Message cause = phrase("Files", "There is a zero byte, so this is not a text file, unless it is in "
                                          "UTF-16. Nor is it a picture or a micromouse maze.");
    return WrongEncoding(
        Error::atLine(bytes.first(std::max<qsizetype>(0, bytes.indexOf('\0'))).count('\n') + 1, cause)
            .message());
}

// A doubt about symbols that were all decoded has nothing to do with it.
bool mayBeDueToEncoding(const Error& error)
{
    const auto* ambiguous = dynamic_cast<const Ambiguous*>(&error);
    return !ambiguous || hasLostSymbols(*ambiguous->attempt());
}

Loaded readPictureFile(std::string_view bytes, const ReadOptions& options)
{
    if (options.importing != Importing::Anything)
        throw Error(phrase("Files", "It is a picture, which opens only by itself."));
    return loadedIfClear(importPicture(pictureOf(bytes), options.hints, options.onProgress));
}

} // namespace

std::vector<std::string_view> importedExtensions()
{
    return {".png", ".jpg",  ".jpeg", ".bmp", ".gif", ".webp", ".svg", ".pbm",
            ".csv", ".json", ".js",   ".py",  ".lay", ".tmx",  ".tmj"};
}

Loaded loadedFrom(const std::shared_ptr<const Import>& import)
{
    return {.content = import->interpretation.reading.content,
            .format = nullptr,
            .loss = onlyLevelsAreTaken(),
            .notice = import->summary(),
            .import = import};
}

Loaded readPicture(const QImage& picture, const ReadOptions& options)
{
    return loadedIfClear(importPicture(opaquePictureOf(picture), options.hints, options.onProgress));
}

Loaded readBytes(const QByteArray& bytes, const ReadOptions& options)
{
    const std::string_view data(bytes.constData(), bytes.size());
    // Without a zero byte, it may yet be a text whose title looks like a picture's signature.
    const bool looksLikePicture = isPicture(data);
    if (looksLikePicture && (bytes.contains('\0') || !bytes.startsWith('P')))
        return readPictureFile(data, options);
    const std::optional<Decoded> decoded = decode(bytes, options.encoding);
    Source source(decoded ? std::string_view(decoded->text) : "", data, options.onProgress);
    source.hasNamedEncoding = !options.encoding.empty();

    const Format* format = formatOf(source, options.hints.kind);
    if (looksLikePicture && (!format || !format->write))
        return readPictureFile(data, options);
    if (!format && !decoded)
        throw notText(bytes);

    const bool isUndecodable = decoded && decoded->firstBadLine > 0;
    const bool isReadAsBytes =
        format && (!format->write || (format->declaresEncoding && !source.hasNamedEncoding));
    const Message badText =
        isUndecodable && !isReadAsBytes ? undecodable(*decoded, options.encoding).message() : Message();
    try {
        Loaded loaded = readText(source, format, options);
        if (loaded.import && hasLostSymbols(*loaded.import))
            throw Error(phrase("Files", "Some of its symbols could not be read."));
        if (!badText.isEmpty()) {
            loaded.loss = badText;
            loaded.warnings.insert(loaded.warnings.begin(), {.text = badText, .isAboutEncoding = true});
        }
        return loaded;
    } catch (const Error& error) {
        if (!isUndecodable || (format && !format->write) || !mayBeDueToEncoding(error))
            throw;
        throw WrongEncoding(badText.isEmpty()
                                ? error.message()
                                : phrase("Files", "%1 Also: %2").arg(error.message()).arg(badText));
    }
}

} // namespace gridwright
