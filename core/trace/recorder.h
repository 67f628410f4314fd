#pragma once

#include "core/trace/step_block.h"

#include <cassert>
#include <functional>
#include <stop_token>

namespace gridwright {

// Holds an algorithm's visible state, and records each change to it in steps. A silent recorder records
// nothing, so the same algorithm code serves both animation and full-speed runs.
class Recorder {
public:
    using Sink = std::function<void(StepBlock)>;

    // Records nothing.
    explicit Recorder(std::stop_token stop = {});

    // Runs silently up to position `from`, then hands `sink` a keyframe and every later step.
    Recorder(Sink sink, StepCount from, std::stop_token stop = {});

    // Records nothing, but ends with the planes that a watched run would.
    static Recorder forFinalState(std::stop_token stop = {});

    // Starts a run from this state.
    void begin(Planes planes);

    // Starts a run with no marks. For speed, an unwatched one keeps the parents of the run before.
    void begin(std::size_t cellCount);

    // Unwatched runs skip display-only state, so an algorithm's result must not depend on that state.
    bool isWatched() const { return m_isWatched; }
    bool takesNotes() const { return m_takesNotes; }

    bool isRecording() const { return m_isRecording; }

    const Planes& planes() const { return m_planes; }
    Mark mark(CellId cell) const { return m_planes.mark(cell); }

    void set(Layer layer, CellId cell, std::uint8_t value)
    {
        std::uint8_t& stored = m_planes[layer][cell];
        if (m_isRecording) [[unlikely]]
            record(Change::of(layer, cell, stored ^ value));
        stored = value;
    }
    void setMark(CellId cell, Mark mark) { set(Layer::Marks, cell, static_cast<std::uint8_t>(mark)); }
    void setParent(CellId cell, std::uint8_t port)
    {
        set(Layer::Parents, cell, static_cast<std::uint8_t>(port + 1));
    }
    void clear(CellId cell)
    {
        setMark(cell, Mark::None);
        set(Layer::Parents, cell, 0);
    }

    // For the inner loops of an unwatched run. A byte may alias anything, so set() must look its plane up
    // again after every write.
    std::uint8_t* unwatchedData(Layer layer)
    {
        assert(!m_isWatched);
        return m_planes[layer].data();
    }

    // These change display-only state, and do nothing in an unwatched run.
    void show(CellId cell, Mark mark)
    {
        if (m_isWatched)
            setMark(cell, mark);
    }
    void note(Note note, std::size_t index, std::uint32_t word)
    {
        if (m_takesNotes)
            write(note, index, word);
    }
    void noteNumber(Note kind, CellId cell, double number)
    {
        note(kind, indexOf(cell), Planes::wordFor(number));
    }

    void noteFact(Fact fact, std::uint32_t word) { note(Note::Facts, static_cast<std::size_t>(fact), word); }
    // For the step that ends next.
    void setRole(StepRole role)
    {
        if (m_isRecording) [[unlikely]]
            m_role = role;
    }

    // Ends a step, at a line of the algorithm's pseudocode. Throws Cancelled soon after a stop request.
    template <typename Line>
    void step(Line line, CellId subject = noCell)
    {
        if (m_isRecording) [[unlikely]]
            recordStep(static_cast<std::uint8_t>(line), subject);
        if (++m_position == m_nextCheckpoint) [[unlikely]]
            checkpoint();
    }

    // The rest of this group serves outside programs. A run that stands alone can afford a step for each line
    // of source. One that is compared, raced or filmed takes steps of the size that built-in ones do.
    void askForSourceLines() { m_wantsSourceLines = true; }
    bool wantsSourceLines() const { return m_wantsSourceLines; }
    void addSource(std::string_view line);
    // For the steps from now on.
    void setSourceLine(std::uint16_t line) { m_sourceLine = line; }
    void edit(TableId table, std::int64_t slot, std::optional<ProgramEntry> entry);
    // Hands over the finished steps now, since the next may be long in coming.
    void flush();

    // For long stretches of work that take no step. It is cheap enough for every turn of a loop.
    void throwIfCancelled() const;
    const std::stop_token& stopToken() const { return m_stop; }

    // Hands over the last steps. The final state may then be moved from.
    Planes& finish();

private:
    void start();
    void record(Change change);
    void recordStep(std::uint8_t line, CellId subject);
    void write(Note note, std::size_t index, std::uint32_t word);
    void checkpoint();

    Sink m_sink;
    StepCount m_from = 0;
    std::stop_token m_stop;
    Planes m_planes;
    StepBlock m_block;
    StepCount m_position = 0;
    StepCount m_nextCheckpoint = 0;
    std::uint16_t m_sourceLine = 0;
    StepRole m_role = StepRole::Detail;
    bool m_wantsSourceLines = false;
    bool m_isWatched = false;
    bool m_takesNotes = false;
    bool m_isRecording = false;
};

} // namespace gridwright
