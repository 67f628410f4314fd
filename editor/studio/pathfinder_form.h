#pragma once

#include "core/pathfinders/pathfinder.h"

#include <QWidget>

class QComboBox;

namespace gridwright {

class PathfinderForm : public QWidget {
    Q_OBJECT

public:
    PathfinderForm();

    const Pathfinder& pathfinder() const;
    void setPathfinder(const Pathfinder& pathfinder);
    Diagonals diagonals() const;

signals:
    void runRequested();

private:
    QComboBox* m_algorithm;
    QComboBox* m_diagonals;
};

} // namespace gridwright
