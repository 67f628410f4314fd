#pragma once

#include "editor/document/sokoban_document.h"

namespace gridwright {

// The squares of each level that no suggestion may change. They last while the document is open, and follow
// the squares when a board grows or an undo shrinks it again.
class SquareLocks : public QObject {
    Q_OBJECT

public:
    explicit SquareLocks(const SokobanDocument& document);

    const std::set<Point>& squares() { return m_locks[m_latest]; }
    void setLocked(Point square, bool isLocked);

signals:
    void changed();

private:
    const SokobanDocument& m_document;
    std::map<std::tuple<LevelId, int, int>, std::set<Point>> m_locks; // For each size that a level has had.
    std::tuple<LevelId, int, int> m_latest;
    Point m_shift;
};

} // namespace gridwright
