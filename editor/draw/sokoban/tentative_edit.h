#pragma once

#include "core/sokoban/editing.h"
#include "editor/document/sokoban_document.h"

#include <utility>

namespace gridwright {

// An edit of a Sokoban board that is still being dragged out. Each try replaces the last: it starts from the
// board as it first was, and uses its coordinates.
class TentativeEdit {
public:
    explicit TentativeEdit(SokobanDocument& document) : m_document(&document), m_base(document.board()) {}

    GrowingBoard& base() { return m_base; }
    // How far the document's board has grown since, at the left and the top.
    Point shift() const { return m_shift; }

    void show(const GrowingBoard& edited)
    {
        m_document->setBoard(edited.board(), edited.shift() - std::exchange(m_shift, edited.shift()));
    }

private:
    SokobanDocument* m_document;
    GrowingBoard m_base;
    Point m_shift;
};

} // namespace gridwright
