#pragma once

#include "editor/document/sokoban_document.h"
#include "editor/render/sokoban_painter.h"
#include "editor/tools/draw_mode.h"

namespace gridwright {

class SokobanDrawMode : public DrawMode {
    Q_OBJECT

public:
    SokobanDrawMode(SokobanDocument& document, CanvasScene& scene);

    // The squares that the latest verdict blames.
    void setBlamed(std::vector<Point> cells);

protected:
    void present() override;

private:
    std::vector<Point> squaresCutOff() const;

    SokobanDocument& m_document;
    SokobanPainter m_painter{SokobanPainter::Sheet::Shown};
    std::vector<Point> m_blamed;
};

} // namespace gridwright
