#pragma once

#include "core/base/symmetry.h"

#include <QActionGroup>
#include <QToolBar>

#include <functional>

namespace gridwright {

// How the tool in hand is used.
enum class DrawShape : std::uint8_t { Freehand, Line, Rectangle, Block, Fill, Pick, Select };

// The drawing shape and the symmetry, as actions for a menu and as controls for the strip above the canvas.
class DrawOptions : public QObject {
    Q_OBJECT

public:
    DrawOptions();

    DrawShape drawShape() const;
    void setDrawShape(DrawShape drawShape);
    QAction* drawShapeAction() const { return m_drawShapes.checkedAction(); }

    Symmetry symmetry() const;
    void allowQuarterTurns(bool isAllowed);

    QList<QAction*> menus(QWidget* owner) const;
    void addTo(QToolBar& bar);

signals:
    void drawShapeChanged();
    void symmetryChanged();

private:
    QActionGroup m_drawShapes{this};
    QActionGroup m_symmetries{this};
};

} // namespace gridwright
