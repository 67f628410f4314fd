#include "core/generators/wall_weights.h"

namespace gridwright {

static_assert(WeighedWall::wallsToCell == maxPorts);

WallWeights::WallWeights(Carver& carver)
    : m_carver(carver),
      m_sets(carver.floorCount()),
      m_areShown(carver.recorder.takesNotes() && carver.topology.cellCount() <= 250'000)
{
    carver.recorder.noteFact(Fact::Sets, static_cast<std::uint32_t>(m_sets));
}

void WallWeights::show(Wall wall, WeighedWall weighed)
{
    if (m_areShown)
        m_carver.recorder.note(Note::Weights, indexOfWall(wall), weighed.word());
}

std::size_t WallWeights::indexOfWall(Wall wall) const
{
    const Link link = m_carver.topology.follow(wall.cell, wall.port);
    const auto [cell, port] = std::min(wall, Wall{link.cell, link.back});
    return WeighedWall::indexAt(cell, port);
}

void WallWeights::showDecision(Wall wall, WeighedWall weighed)
{
    Recorder& recorder = m_carver.recorder;
    show(wall, weighed);
    recorder.setRole(StepRole::Choice);
    recorder.noteFact(Fact::Sets, static_cast<std::uint32_t>(m_sets));
    recorder.noteFact(Fact::LatestWall, static_cast<std::uint32_t>(indexOfWall(wall)) + 1);
    recorder.noteFact(Fact::LatestWeight, weighed.weight);
}

} // namespace gridwright
