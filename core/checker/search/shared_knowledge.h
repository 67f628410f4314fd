#pragma once

#include "core/checker/deadlocks/deadlock_patterns.h"
#include "core/checker/search/meeting_table.h"

namespace gridwright::checker::ENGINE {

// What all the search threads of one check have in common.
struct SharedKnowledge {
    MeetingTable meetings;
    DeadlockPatterns::Pool patterns;
};

} // namespace gridwright::checker::ENGINE
