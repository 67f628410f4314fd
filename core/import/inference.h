#pragma once

#include "core/content/source.h"
#include "core/import/reading.h"

namespace gridwright {

// A source that has been given a legend.
struct Interpretation {
    Transcript transcript;             // With the user's labels applied.
    Reading reading;                   // The likeliest, even if it is in doubt.
    std::vector<Proposal> rivals = {}; // Others that are about as likely.

    // Why the user must be asked. Empty if it is clear.
    const Message& doubt() const { return transcript.doubt.isEmpty() ? reading.doubt : transcript.doubt; }
    bool isClear() const { return doubt().isEmpty(); }
};

// Finds the legend with the least penalty. Throws for a label that does not fit the source.
Interpretation interpret(Transcript transcript, const Hints& hints, const Progress& onProgress);

} // namespace gridwright
