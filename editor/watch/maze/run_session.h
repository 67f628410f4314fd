#pragma once

#include "editor/canvas/playback_control.h"
#include "editor/document/maze_document.h"
#include "editor/watch/maze/run_group.h"

namespace gridwright {

// The runs that are being watched on one maze, and their playback. The maze of a lone generator becomes the
// document, as one undo entry, when the playhead first reaches the end.
class RunSession : public QObject {
    Q_OBJECT

public:
    enum class Phase : std::uint8_t { Idle, Generating, Generated, Solving, Comparing, Demo };

    explicit RunSession(MazeDocument& document);

    void start(Phase phase, std::vector<RunSpec> specs);
    void clear();
    // Runs `action` at once and returns false, unless a maze is being generated: that is first taken to its
    // end.
    bool afterGenerating(const std::function<void()>& action);
    // Plays until this run next touches the cell.
    void runToCell(std::size_t member, CellId cell);
    // For a program that runs alone: goes to the next step at this line of its source.
    void runToLine(int line);

    Phase phase() const { return m_phase; }
    RunGroup* runs() const { return m_runs.get(); } // Null while idle.
    bool isAtEnd() const { return m_runs && m_runs->isAtEnd(); }
    PlaybackControl& control() { return m_control; }
    // Whether the change that the document is announcing is the generated maze.
    bool isEditing() const { return m_isEditing; }

    // What the first run returned, once the playhead is at the end.
    template <typename Result>
    Result* result() const
    {
        return isAtEnd() ? m_runs->members().front().result<Result>() : nullptr;
    }

signals:
    // The playhead has moved, or more steps are known. `hasEndChanged` if a run has reached its end or left
    // it.
    void stepped(bool hasEndChanged);
    void mazeGenerated();
    // The runs have ended without touching the cell that runToCell() named.
    void cellMissed();
    void failed(const gridwright::Message& cause);

private:
    void followRuns();
    void commitMaze();

    MazeDocument& m_document;
    PlaybackControl m_control;
    std::unique_ptr<RunGroup> m_runs;
    Phase m_phase = Phase::Idle;
    std::vector<bool> m_haveEnded;
    std::vector<std::function<void()>> m_afterGenerating;
    bool m_isEditing = false;
};

} // namespace gridwright
