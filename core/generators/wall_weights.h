#pragma once

#include "core/generators/carver.h"
#include "core/trace/weighed_wall.h"

namespace gridwright {

// Shows in Watch mode the weights of a spanning tree algorithm's walls, and what it decides about each.
// A door's weight is its place in the shuffled order, from 1.
class WallWeights {
public:
    explicit WallWeights(Carver& carver);

    // In a larger maze they would cost more memory than they teach.
    bool areShown() const { return m_areShown; }

    // Takes steps at `line`, and calls `visit(wall, weight)` for each if they are shown.
    template <typename Line, typename Function>
    void weigh(const std::vector<std::uint32_t>& doors, Line line, Function visit)
    {
        constexpr std::uint32_t wallsInStep = 10'000; // One step must fit a frame.
        for (std::uint32_t weight = 1; m_areShown && weight <= doors.size(); ++weight) {
            const Wall wall = Carver::wallOf(doors[weight - 1]);
            show(wall, {weight});
            visit(wall, weight);
            if (weight % wallsInStep == 0)
                m_carver.recorder.step(line);
        }
        m_carver.recorder.step(line);
    }

    void show(Wall wall, WeighedWall weighed);
    // Makes the step that ends next a choice of this wall.
    void decide(Wall wall, std::uint32_t weight, bool isCarved)
    {
        m_sets -= isCarved ? 1 : 0;
        if (m_carver.recorder.isWatched())
            showDecision(wall,
                         {weight, isCarved ? WeighedWall::State::Carved : WeighedWall::State::Rejected});
    }
    bool isOneTree() const { return m_sets == 1; }

private:
    std::size_t indexOfWall(Wall wall) const;
    void showDecision(Wall wall, WeighedWall weighed);

    Carver& m_carver;
    std::size_t m_sets;
    bool m_areShown;
};

} // namespace gridwright
