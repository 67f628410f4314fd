#pragma once

#include "editor/watch/maze/run_group.h"

#include <QCoreApplication>

namespace gridwright {

// Asks which cell or wall a run will take next, and judges the answers. The playhead must stand before a
// choice.
class ClassQuestion {
    Q_DECLARE_TR_FUNCTIONS(ClassQuestion)

public:
    struct Judgement {
        bool isRight = false;
        QString reason = {};
    };

    // `maze` is the one being solved, if one is.
    ClassQuestion(const RunGroup::Member& member, const Maze& maze);

    QString text() const;
    // A cell will do for one of its walls.
    Judgement judge(WorklistItem answer) const;

private:
    Judgement judgeWall(WorklistItem answer) const;
    Judgement judgeNeighbour(CellId cell) const;
    Judgement judgeQueued(const WorklistEntry& entry) const;
    Judgement judgeHeaped(const WorklistEntry& entry) const;
    Judgement tie(CellId cell, const QString& figure) const;
    QString whyNotListed(CellId cell) const;

    const RunSpec& m_spec;
    const Maze& m_maze;
    const Planes& m_planes;
    CellId m_next;
};

} // namespace gridwright
