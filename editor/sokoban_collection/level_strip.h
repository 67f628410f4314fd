#pragma once

#include "editor/document/sokoban_document.h"

#include <QListView>

namespace gridwright {

// Chooses among a collection's levels by their pictures, and reorders them by dragging. Only those in sight
// are ever painted. Its actions() are its context menu.
class LevelStrip : public QListView {
    Q_OBJECT

public:
    // The solved mark, which is shown for a level that one of its stored solutions solves.
    static constexpr int isSolvedRole = Qt::UserRole;
    // The star, for a level that the user has won.
    static constexpr int isWonRole = Qt::UserRole + 1;

    explicit LevelStrip(SokobanDocument& document);

protected:
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showSelection();

    SokobanDocument& m_document;
    std::optional<int> m_dropRow; // Where the current level is being dragged to.
};

} // namespace gridwright
