#pragma once

#include "core/programs/mouse.h"
#include "core/programs/mouse_score.h"
#include "core/programs/program_run.h"
#include "core/trace/mouse_notes.h"

#include <unordered_set>

namespace gridwright {

// Records what there is to see of a micromouse: where it is, the walls that it knows, and the colours and
// texts that its program sets.
class MouseMarks {
public:
    MouseMarks(const Mouse& mouse, const Topology& topology, ProgramRun& run, Recorder& recorder);

    // For the mms commands that only draw. It ignores any other, and any with wrong arguments, as mms does.
    void obey(std::string_view command, std::string_view rest);

    void showSensed(Mouse::Obstacle obstacle);
    void showMouse(const MouseScore& score);

    // Whether anything has been marked since the last call.
    bool takeChanged() { return std::exchange(m_hasChanged, false); }

private:
    void change(CellId cell, const std::function<void(MouseCell&)>& edit);
    void setWall(CellId cell, Direction side, std::uint8_t MouseCell::* mask, bool isThere);
    void setColour(CellId cell, std::size_t colour);
    void setText(CellId cell, std::string_view text);

    const Mouse& m_mouse;
    const Topology& m_topology;
    ProgramRun& m_run;
    Recorder& m_recorder;
    std::unordered_set<CellId> m_coloured;
    std::unordered_map<CellId, std::string> m_texts;
    CellId m_shownCell = noCell;
    bool m_hasChanged = false;
};

} // namespace gridwright
