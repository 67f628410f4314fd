#pragma once

#include "core/base/turn.h"

#include <QActionGroup>
#include <QToolBar>

#include <functional>

namespace gridwright {

// How the tool in hand is used.
enum class Manner : std::uint8_t { Freehand, Line, Rectangle, Block, Fill, Pick, Select };

// The manner and the symmetry, as actions for a menu and as controls for the strip above the canvas.
class DrawOptions : public QObject {
    Q_OBJECT

public:
    DrawOptions();

    Manner manner() const;
    void setManner(Manner manner);
    QAction* mannerAction() const { return m_manners.checkedAction(); }

    Symmetry symmetry() const;
    void allowQuarterTurns(bool isAllowed);

    QList<QAction*> menus(QWidget* owner) const;
    void addTo(QToolBar& bar);

signals:
    void mannerChanged();
    void symmetryChanged();

private:
    QActionGroup m_manners{this};
    QActionGroup m_symmetries{this};
};

} // namespace gridwright
