#include "editor/tools/sokoban_draw_mode.h"

#include "editor/tools/properties_form.h"
#include "editor/tools/sokoban_tools.h"

namespace gridwright {

SokobanDrawMode::SokobanDrawMode(SokobanDocument& document, CanvasScene& scene)
    : DrawMode(document, scene, maxBoardSide), m_document(document)
{
    setTools(sokobanTools(document));
    connect(&document, &Document::boardChanged, this, &SokobanDrawMode::refresh);
    connect(&form(), &PropertiesForm::sizeConfirmed, &document, &SokobanDocument::resizeBoard);
    connect(&form(), &PropertiesForm::sizeProposed, this, [this] {
        if (const auto count = static_cast<int>(squaresCutOff().size()); count > 0)
            form().setSizeWarning(tr("This cuts off the %Ln marked square(s).", nullptr, count));
        refresh();
    });
}

void SokobanDrawMode::setBlamed(std::vector<Point> cells)
{
    if (std::exchange(m_blamed, std::move(cells)) != m_blamed)
        refresh();
}

void SokobanDrawMode::present()
{
    m_painter.show(m_document.board());
    scene().showBoard(&m_painter);
    const std::vector<Point> cutOff = squaresCutOff();
    scene().setBlamed(cutOff.empty() ? m_blamed : cutOff);
}

std::vector<Point> SokobanDrawMode::squaresCutOff() const
{
    const Board& board = m_document.board();
    const Size kept = form().proposedSize();
    return pointsWhere(board.size(),
                       [&](Point point) { return !kept.contains(point) && !board[point].isBare(); });
}

} // namespace gridwright
