#pragma once

#include "core/trace/step_block.h"

#include <functional>
#include <stop_token>

namespace gridwright {

// An algorithm keeps its visible state here and says where each step ends. The same code then serves
// both animation and full speed.
class Recorder {
public:
    using Sink = std::function<void(StepBlock)>;

    // Records nothing.
    explicit Recorder(std::stop_token stop = {});

    // Runs silently up to position `from`, then hands `sink` a keyframe and every later step.
    Recorder(Sink sink, StepCount from, std::stop_token stop = {});

    void begin(std::size_t cellCount, std::initializer_list<Layer> layers);

    const Planes& planes() const { return m_planes; }
    Mark mark(CellId cell) const { return m_planes.mark(cell); }

    void set(Layer layer, CellId cell, std::uint8_t value)
    {
        std::uint8_t& stored = m_planes[layer][cell];
        if (m_isRecording && stored != value)
            m_block.changes.push_back({cell, layer, static_cast<std::uint8_t>(stored ^ value)});
        stored = value;
    }
    void setMark(CellId cell, Mark mark) { set(Layer::Marks, cell, static_cast<std::uint8_t>(mark)); }
    void setParent(CellId cell, std::uint8_t port)
    {
        set(Layer::Parents, cell, static_cast<std::uint8_t>(port + 1));
    }

    // Ends a step, at a line of the algorithm's pseudocode. Throws Cancelled soon after a stop request.
    template <typename Line>
    void step(Line line)
    {
        if (m_isRecording)
            m_block.steps.push_back(
                {static_cast<std::uint32_t>(m_block.changes.size()), static_cast<std::uint8_t>(line)});
        if (++m_position == m_nextCheckpoint)
            checkpoint();
    }

    // For long stretches of work that take no step.
    void throwIfCancelled() const;

    // Hands over the last steps, and gives up the final state.
    Planes finish();

private:
    void checkpoint();

    Sink m_sink;
    StepCount m_from = 0;
    std::stop_token m_stop;
    Planes m_planes;
    StepBlock m_block;
    StepCount m_position = 0;
    StepCount m_nextCheckpoint = 0;
    bool m_isRecording = false;
};

} // namespace gridwright
