#pragma once

#include "editor/model_view/model_view.h"

#include <QElapsedTimer>
#include <QSet>

namespace gridwright {

class MarbleGame;
class MarbleRun;

// Shows a marble run from behind and above, and steers it by keys, mouse and gamepad. It is the game's clock,
// which stands still while the view is hidden or its window is not the active one.
class MarbleView : public ModelView {
    Q_OBJECT

public:
    explicit MarbleView(MarbleGame& game);

    void zoomBy(double notches) override;
    void fit() override;

protected:
    void focusOutEvent(QFocusEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void followGame();
    void tick();
    QVector3D focusOf(const MarbleRun& run) const;
    Vector2 steering() const;
    void showRun(const MarbleRun& run, QVector3D cameraTarget);
    void showBanner();

    MarbleGame& m_game;
    SharedMesh m_marble;
    SharedMesh m_checkpoint;
    QLabel* m_banner;
    QTimer m_frames;
    QElapsedTimer m_sinceFrame;
    QSet<int> m_heldKeys;
    std::optional<QPointF> m_pointer; // While the left button is down.
};

} // namespace gridwright
