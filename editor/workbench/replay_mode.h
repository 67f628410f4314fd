#pragma once

#include "editor/canvas/game_display.h"
#include "editor/canvas/mode.h"
#include "editor/canvas/transport.h"
#include "editor/workbench/solution_playback.h"
#include "editor/workbench/solvability_check.h"

class QPlainTextEdit;

namespace gridwright {

// A Sokoban level's Watch mode: the solution that the check found, on the board.
class ReplayMode : public Mode {
    Q_OBJECT

public:
    ReplayMode(const SokobanDocument& document, SolvabilityCheck& check, CanvasScene& scene);

    Transport* transport() override { return &m_transport; }
    QString status() const override { return m_check.summary(); }

protected:
    void present() override;

private:
    void followCheck();
    void followPlayback();

    const SokobanDocument& m_document;
    SolvabilityCheck& m_check;
    GameDisplay m_display;
    Transport m_transport;
    std::unique_ptr<SolutionPlayback> m_playback;
    QPlainTextEdit* m_moves;
};

} // namespace gridwright
