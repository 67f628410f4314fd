#pragma once

#include "editor/canvas/game_display.h"
#include "editor/document/sokoban_document.h"
#include "editor/play/play_mode.h"

namespace gridwright {

// Each level keeps its game in progress for as long as its board stays as it was.
class SokobanPlayMode : public PlayMode {
    Q_OBJECT

public:
    SokobanPlayMode(const SokobanDocument& document, CanvasScene& scene);

protected:
    void present() override;
    void move(Direction direction) override;
    void undo() override;
    void redo() override;
    void restart() override;

private:
    struct Attempt {
        Board start;
        Game game;
    };

    Game& game() { return m_attempts.at(m_document.currentIndex()).game; }
    void showGame();

    const SokobanDocument& m_document;
    GameDisplay m_display;
    std::map<int, Attempt> m_attempts;
};

} // namespace gridwright
