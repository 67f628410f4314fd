#pragma once

#include "editor/watch/maze/run_group.h"

// Puts the steps that led to the playhead into words, with their arithmetic. Each is empty at the start.
namespace gridwright {

QString sentenceOfStep(const RunGroup::Member& member); // Without any figures.
QString narrationOfStep(const RunGroup::Member& member);
QString narrationOfRound(const RunGroup::Member& member);

// What has been counted so far. Empty if nothing is.
QString countersOf(const RunGroup::Member& member);

// The wall that a spanning tree algorithm decided about last.
std::optional<WorklistItem> latestWallIn(const Planes& planes);

// Priorities differ in their last digits to break ties.
bool areTied(double one, double other);

} // namespace gridwright
