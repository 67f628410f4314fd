#include "tests/trials/parser_trials.h"

#include "core/base/descriptors.h"
#include "core/formats/decoding.h"
#include "core/formats/files.h"
#include "core/formats/maze/stencil.h"
#include "core/formats/sokoban/pasted_moves.h"
#include "core/formats/sokoban/solution_file.h"
#include "core/i18n/translation.h"
#include "core/import/import.h"
#include "core/import/picture/picture_file.h"

#include <QBuffer>
#include <QImageReader>

#include <algorithm>

namespace gridwright::test {
namespace {

// A few bytes can ask for a document that is allowed, but would take up all of a fuzzer's time.
constexpr std::size_t largestTried = 50'000;

bool isLarge(const Content& content)
{
    if (const auto* maze = std::get_if<Maze>(&content))
        return maze->topology().cellCount() > largestTried;
    return std::ranges::any_of(std::get<Collection>(content).levels, [](const Level& level) {
        return level.board.size().area() > largestTried ||
               std::ranges::any_of(level.records, [](const MoveRecord& record) {
                   return record.moves.size() > largestTried;
               });
    });
}

// Drawings cannot tell in which order the goals were placed, or whether one was placed twice. Saving
// changes the title of moves that wrongly claim to be a solution.
Content comparable(Content content)
{
    if (auto* maze = std::get_if<Maze>(&content)) {
        std::vector<CellId>& goals = maze->endpoints.goals;
        std::ranges::sort(goals);
        goals.erase(std::ranges::unique(goals).begin(), goals.end());
    } else {
        std::ranges::for_each(std::get<Collection>(content).levels, correctRecordTitles);
    }
    return content;
}

QString faultIn(const Format& format, const Content& content)
{
    QByteArray bytes;
    try {
        bytes = QByteArray::fromStdString(fileBytesOf(content, format));
        const Loaded reopened = readBytes(bytes);
        if (reopened.format != &format)
            return "It is taken for another format:\n" + bytes;
        if (lossesOf(content, format).isEmpty() && comparable(reopened.content) != comparable(content))
            return "It reopens changed:\n" + bytes;
    } catch (const Error& error) {
        if (!bytes.isEmpty() || &format == &nativeFormatOf(kindOf(content)))
            return translated(error.message()) + '\n' + bytes;
    }
    return {};
}

// `parse` returns a document, or nothing.
template <typename Function>
QString faultAfter(Function parse)
{
    std::optional<Content> content;
    try {
        content = parse();
    } catch (const Error& refusal) {
        return translated(refusal.message()).isEmpty() ? "It is refused without a reason." : "";
    }
    return content && !isLarge(*content) ? roundTripFaultOf(*content) : QString();
}

QString faultAfterSource(const QByteArray& bytes, const std::function<std::optional<Content>(Source&)>& parse)
{
    return faultAfter([&]() -> std::optional<Content> {
        const Decoded decoded = decode(bytes).value_or(Decoded());
        Source source(decoded.text, std::string_view(bytes.constData(), bytes.size()));
        return parse(source);
    });
}

QString tryFormat(std::string_view id, const QByteArray& bytes)
{
    const Format& format = withId(formats(), id);
    return faultAfterSource(bytes, [&](Source& source) {
        return format.recognises(source) ? std::optional(format.read(source)) : std::nullopt;
    });
}

QString trySokoban(const QByteArray& bytes)
{
    return faultAfter([&] { return readBytes(bytes, {.hints = {.kind = Kind::Sokoban}}).content; });
}

// Without a wall, the bytes go to recognition, and to its diagnosis of what no format claims.
QString tryGrid(const QByteArray& bytes)
{
    return bytes.contains('#') ? tryFormat("grid", bytes)
                               : faultAfter([&] { return readBytes('\n' + bytes).content; });
}

// Whatever is offered to settle a doubt must be taken too, or refused with a reason.
QString tryImport(const QByteArray& bytes)
{
    return faultAfter([&] {
        try {
            return readBytes(bytes).content;
        } catch (const Ambiguous& error) {
            return readBytes(bytes, {.hints = error.attempt()->settlements().front()}).content;
        }
    });
}

QString tryPicture(const QByteArray& bytes)
{
    QBuffer buffer;
    buffer.setData(bytes);
    if (const QSize size = QImageReader(&buffer).size();
        std::cmp_greater(qint64{size.width()} * size.height(), largestTried))
        return {};
    if (!isPicture({bytes.constData(), static_cast<std::size_t>(bytes.size())}))
        return {};
    return tryImport(bytes) + faultAfter([&] {
               readStencil(bytes);
               return std::nullopt;
           });
}

QString tryScenario(const QByteArray& bytes)
{
    return faultAfterSource(bytes, [](const Source& source) {
        Maze map(squareTopology({4, 2}), WallStyle::Tiles);
        map.endpoints = readScenario(source.lines(), map, "small.map").back().endpoints;
        return map;
    });
}

QString tryMoves(const QByteArray& bytes)
{
    const QString pasted = faultAfterSource(bytes, [](const Source& source) {
        movesIn(source.text());
        return std::nullopt;
    });
    return pasted + faultAfterSource(bytes, [&](Source& source) {
               Collection collection;
               collection.levels.resize(1 + bytes.size() % 2,
                                        {boardFromRows({"######", "#@ $.#", "######"})});
               addSolutions(collection, source);
               return collection;
           });
}

} // namespace

std::span<const ParserTrial> parserTrials()
{
    static constexpr auto all = std::to_array<ParserTrial>(
        {{"sok", trySokoban},
         {"slc", [](const QByteArray& bytes) { return tryFormat("slc", bytes); }},
         {"moves", tryMoves},
         {"maze", [](const QByteArray& bytes) { return tryFormat("maze", bytes); }},
         {"grid", tryGrid},
         {"movingai", [](const QByteArray& bytes) { return tryFormat("movingai", bytes); }},
         {"scenario", tryScenario},
         {"micromouse", [](const QByteArray& bytes) { return tryFormat("micromouse", bytes); }},
         {"micromouse-cells",
          [](const QByteArray& bytes) -> QString {
              return tryFormat("micromouse-numeric", bytes) + tryFormat("micromouse-binary", bytes);
          }},
         {"import", [](const QByteArray& bytes) { return tryImport('\n' + bytes); }},
         {"picture", tryPicture}});
    return all;
}

QString roundTripFaultOf(const Content& content)
{
    for (const Format* format : writableFormatsOf(kindOf(content))) {
        if (const QString fault = faultIn(*format, content); !fault.isEmpty())
            return QString::fromUtf8(format->id) + ": " + fault;
    }
    return {};
}

} // namespace gridwright::test
