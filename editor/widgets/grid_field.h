#pragma once

#include "core/maze/maze.h"

#include <QComboBox>
#include <QSpinBox>

namespace gridwright {

// The shape of a maze's cells and its number of floors, side by side.
class GridField : public QWidget {
    Q_OBJECT

public:
    // With `offersTiles`, squares with tiles for walls are one more choice.
    explicit GridField(bool offersTiles);

    Shape shape() const;
    WallStyle wallStyle() const;
    int floors() const { return m_floors->isEnabled() ? m_floors->value() : 1; }
    void setValue(const GridSpec& spec, WallStyle style);

signals:
    void edited();

private:
    QComboBox* m_shape = new QComboBox;
    QSpinBox* m_floors = new QSpinBox;
};

} // namespace gridwright
