#pragma once

#include "core/import/picture/picture_import.h"

#include <memory>

// Takes in mazes and levels that are in no format of ours. A source becomes a grid of symbols, and a legend
// gives each symbol its role. docs/import.md explains how.
namespace gridwright {

// A source and what was made of it, which is all that is needed to read it again with other hints.
struct Import {
    std::shared_ptr<const std::string> text; // Null for a picture.
    QImage picture;
    std::shared_ptr<const PictureTranscript> unlabelled; // It spares a new label the search for the grid.
    Hints hints;
    Interpretation interpretation;

    // The picture that the corners lie in: the source, or a flat copy of a bent sheet.
    const QImage& gridPicture() const;
    // "It was read as a maze of 14x9, from a picture with thin walls", and whatever was guessed.
    Message summary() const;
    // Hints that would settle a doubt, for the likeliest reading and for its rivals.
    std::vector<Hints> settlements() const;
    // What a screenshot has taught, once the user has accepted its reading.
    KnownGame tilesLearned() const;
};

// These throw for hints that do not fit the source. An ambiguous source is returned, with its doubt.
std::optional<Import> importText(const Source& source, const Hints& hints, const Progress& onProgress);
// The picture is one from opaquePictureOf().
Import importPicture(const QImage& picture, const Hints& hints, const Progress& onProgress);
Import reimported(const Import& earlier, const Hints& hints, const Progress& onProgress);

} // namespace gridwright
