#include "core/import/import.h"

#include "core/base/text.h"
#include "core/import/labels.h"
#include "core/import/text/text_import.h"

#include <algorithm>

namespace gridwright {
namespace {

Progress orSilence(const Progress& onProgress)
{
    return onProgress ? onProgress : [](double) {};
}

// A box among the labels says which kind of grid to look for.
Hints gridHintsOf(Hints hints)
{
    if (std::ranges::any_of(hints.labels, [](const Label& label) { return !suits(label.role, Kind::Maze); }))
        hints.kind = Kind::Sokoban;
    hints.labels.clear();
    return hints;
}

bool seekSameGrid(const Hints& a, const Hints& b)
{
    const auto isSamePlace = [](Vector2 one, Vector2 other) { return (one - other).length() == 0; };
    return gridHintsOf(a).kind == gridHintsOf(b).kind && a.cells == b.cells && a.walls == b.walls &&
           a.corners.has_value() == b.corners.has_value() &&
           (!a.corners || std::ranges::equal(*a.corners, *b.corners, isSamePlace));
}

Import importTranscribed(const QImage& picture, std::shared_ptr<const PictureTranscript> unlabelled,
                         const Hints& hints, const Progress& onProgress)
{
    Hints given = hints;
    const bool isScreenshot = std::ranges::any_of(unlabelled->transcript.symbols,
                                                  [](const Symbol& symbol) { return !symbol.look.empty(); });
    if (!gridHintsOf(hints).kind)
        given.kind = isScreenshot ? Kind::Sokoban : Kind::Maze;
    Interpretation interpretation = interpret(unlabelled->transcript, given, onProgress);
    return {nullptr, picture, std::move(unlabelled), hints, std::move(interpretation)};
}

Message joined(const Message& first, const Message& second)
{
    return phrase("Import", "%1 %2").arg(first).arg(second);
}

// "# wall, S start". Floor goes without saying, and a picture's symbols have no names.
Message legendText(const Interpretation& interpretation)
{
    Message text;
    const Reading& reading = interpretation.reading;
    for (std::size_t id = 0; id < reading.legend.size(); ++id) {
        const std::string& name = interpretation.transcript.symbols[id].name;
        if (trimmed(name).empty() ||
            (reading.kind() == Kind::Maze &&
             !firstCellWith(interpretation.transcript.grids.front(), static_cast<SymbolId>(id))))
            continue;
        const Message entry =
            phrase("Import", "%1 = %2").arg(name).arg(nameOf(reading.legend[id], reading.kind()));
        text = text.isEmpty() ? entry : phrase("Import", "%1, %2").arg(text).arg(entry);
    }
    return text;
}

Hints settlementBy(const Import& import, const Reading& reading)
{
    const Kind kind = reading.kind();
    const Legend& legend = reading.legend;
    const Transcript& transcript = import.interpretation.transcript;
    Hints hints{.kind = kind, .labels = import.hints.labels, .cells = import.hints.cells};
    if (!transcript.doubt.isEmpty())
        hints.cells = transcript.grids.front().size();
    for (std::size_t id = 0; id < legend.size(); ++id) {
        const Symbol& symbol = transcript.symbols[id];
        const bool isOpen = std::ranges::count_if(allRoles, [&](Role role) {
                                return symbol.penaltiesIn(kind)[role] < ruledOut;
                            }) > 1;
        if (const auto label = labelFor(transcript, static_cast<SymbolId>(id), legend[id]); label && isOpen)
            hints.labels.push_back(*label);
    }
    if (const auto* maze = std::get_if<Maze>(&reading.content); maze && reading.lacksEndpoints) {
        const auto add = [&](Role role, CellId cell) {
            if (std::ranges::count(hints.labels, role, &Label::role) == 0)
                hints.labels.push_back({role, maze->topology().nameOf(cell)});
        };
        add(Role::Start, *maze->endpoints.start);
        add(Role::Goal, maze->endpoints.goals.front());
    }
    return hints;
}

} // namespace

const QImage& Import::gridPicture() const
{
    return unlabelled && !unlabelled->flattened.isNull() ? unlabelled->flattened : picture;
}

Message Import::summary() const
{
    const auto& [transcript, reading, rivals] = interpretation;
    Message sentences;
    if (const auto* maze = std::get_if<Maze>(&reading.content))
        sentences = phrase("Import", "It was read as a maze of %1, from %2.").arg(sizeText(maze->size()));
    else if (const auto& levels = std::get<Collection>(reading.content).levels; levels.size() == 1)
        sentences = phrase("Import", "It was read as a Sokoban level of %1, from %2.")
                        .arg(sizeText(levels.front().board.size()));
    else
        sentences = phrase("Import", "It was read as %1, from %2.")
                        .arg(plural("Import", "%Ln Sokoban level(s)").counting(std::ssize(levels)));
    sentences = sentences.arg(transcript.form);
    if (const Message legend = legendText(interpretation); !legend.isEmpty())
        sentences = joined(sentences, phrase("Import", "Legend: %1.").arg(legend));
    for (const std::vector<Message>* notes : {&transcript.remarks, &reading.guesses}) {
        for (const Message& note : *notes)
            sentences = joined(sentences, note);
    }
    return sentences;
}

std::vector<Hints> Import::settlements() const
{
    constexpr std::size_t mostRivals = 3;
    std::vector<Hints> all{settlementBy(*this, interpretation.reading)};
    for (const Proposal& rival : interpretation.rivals | std::views::take(mostRivals))
        all.push_back(settlementBy(*this, rival.kind == Kind::Maze
                                              ? mazeReading(interpretation.transcript, rival)
                                              : Reading{rival.legend, Collection()}));
    return all;
}

KnownGame Import::tilesLearned() const
{
    KnownGame tiles;
    for (std::size_t id = 0; id < interpretation.reading.legend.size(); ++id) {
        if (const TileLook& look = interpretation.transcript.symbols[id].look; !look.empty())
            tiles.push_back({look, interpretation.reading.legend[id]});
    }
    return tiles;
}

std::optional<Import> importText(const Source& source, const Hints& hints, const Progress& onProgress)
{
    std::optional<Interpretation> interpretation = interpretText(source, hints, orSilence(onProgress));
    if (!interpretation)
        return std::nullopt;
    return Import{
        std::make_shared<const std::string>(source.text()), {}, nullptr, hints, std::move(*interpretation)};
}

Import importPicture(const QImage& picture, const Hints& hints, const Progress& onProgress)
{
    auto transcript = std::make_shared<const PictureTranscript>(
        transcribePicture(picture, gridHintsOf(hints), orSilence(onProgress)));
    return importTranscribed(picture, std::move(transcript), hints, orSilence(onProgress));
}

Import reimported(const Import& earlier, const Hints& hints, const Progress& onProgress)
{
    if (earlier.text)
        return importText(Source(*earlier.text), hints, onProgress).value();
    if (seekSameGrid(earlier.hints, hints))
        return importTranscribed(earlier.picture, earlier.unlabelled, hints, orSilence(onProgress));
    if (!hints.corners)
        return importPicture(earlier.picture, hints, onProgress);
    // The user has placed them in the picture that was shown.
    auto placed = std::make_shared<const PictureTranscript>(PictureTranscript{
        transcribePicture(earlier.gridPicture(), gridHintsOf(hints), orSilence(onProgress)).transcript,
        earlier.unlabelled->flattened});
    return importTranscribed(earlier.picture, std::move(placed), hints, orSilence(onProgress));
}

} // namespace gridwright
