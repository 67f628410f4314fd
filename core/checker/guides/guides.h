#pragma once

#include "core/base/random.h"
#include "core/checker/guides/congestion.h"
#include "core/checker/search/guide.h"

// Each guide is defined in a file of its own.
namespace gridwright::checker::ENGINE {

// Where a box that is pulled off its goal may vanish, as if it had been taken home.
enum class Sink : std::uint8_t {
    LargestGroup, // Only at the largest group of starting squares between which boxes can travel.
    AnyStart,
};

// What a guide cares for most.
enum class Priority : std::uint8_t {
    Room,  // Free floor that hangs together.
    Boxes, // Boxes that have arrived, or have left.
};

// Backward: takes the boxes off the goals one by one. Its best path, reversed, is a packing plan.
std::unique_ptr<Guide> unpackingGuide(Puzzle& puzzle, Congestion& congestion, Sink sink, std::uint64_t seed);

// Forward: fills the goals in the order of such a path, and clears the way for that. For these two, seed 0
// gives the best all-rounder, and any other a variation on it.
std::unique_ptr<Guide> packingGuide(Puzzle& puzzle, Congestion& congestion, const Path& unpacking,
                                    std::uint64_t seed);

// Either way: spreads the boxes out until the player can get everywhere.
std::unique_ptr<Guide> looseningGuide(Puzzle& puzzle, Congestion& congestion, Way way, Priority priority);

// Either way: brings the boxes onto some squares, in any order.
std::unique_ptr<Guide> gatheringGuide(Puzzle& puzzle, Way way, const Bitboard& targets, Priority priority);

// Whether a move lets the player at a box in a way that it could not be moved before.
class Explorer {
public:
    Explorer(const Terrain& terrain, const Course& course, const Scene& scene)
        : m_terrain(terrain), m_course(course), m_scene(scene)
    {
    }

    bool opensUp(const Offer& offer) const
    {
        const Bitboard gained = offer.move.region - m_scene.region;
        if (gained.without(offer.move.from).isEmpty())
            return false;
        const Bitboard others = offer.position.boxes.without(offer.move.to);
        return std::ranges::any_of(allDirections, [&](Direction direction) {
            const Bitboard landings = m_course.live.without(offer.move.to);
            return !m_terrain.movable(others, m_scene.region, m_course.live, direction, m_course.way)
                        .covers(
                            m_terrain.movable(others, offer.move.region, landings, direction, m_course.way));
        });
    }

private:
    const Terrain& m_terrain;
    const Course& m_course;
    const Scene& m_scene;
};

// A bit for each condition that holds, for Offer::advisors.
constexpr unsigned advisorsFor(std::initializer_list<bool> conditions)
{
    unsigned advisors = 0;
    for (const bool holds : conditions)
        advisors = advisors << 1U | (holds ? 1U : 0U);
    return advisors;
}

} // namespace gridwright::checker::ENGINE
