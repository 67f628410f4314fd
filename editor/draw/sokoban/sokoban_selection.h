#pragma once

#include "editor/draw/selection.h"
#include "editor/draw/sokoban/tentative_edit.h"

namespace gridwright {

class SokobanSelection : public Selection {
public:
    // Of a part of the document's board.
    SokobanSelection(SokobanDocument& document, Rectangle part);
    // Lays the patch on the board at once.
    SokobanSelection(SokobanDocument& document, Board patch, Point origin);

    // What copy() made. Empty for anything else.
    static std::optional<Board> patchIn(const QMimeData& data);

    QPolygonF outline() const override;
    std::unique_ptr<QMimeData> copy() const override;
    QPointF offset() const override { return {1.0 * m_offset.x, 1.0 * m_offset.y}; }
    void setOffset(QPointF offset) override;
    void nudge(Direction direction) override;
    void turn(Turn turn) override;
    void erase() override { m_edit.show(m_edit.base()); }

private:
    Point origin() const;
    void show();

    TentativeEdit m_edit;
    Board m_patch;
    Rectangle m_home;
    Point m_offset;
};

} // namespace gridwright
