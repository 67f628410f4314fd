#include "editor/watch/maze/pseudocode_view.h"

#include "core/i18n/translation.h"
#include "editor/widgets/live_text.h"

#include <QPainter>

namespace gridwright {
namespace {

constexpr int padding = 8;
constexpr int indent = 12;
constexpr int leading = 4;

} // namespace

PseudocodeView::PseudocodeView()
{
    setObjectName("card");
    setLiveName(this, TR("Pseudocode"));
    onLanguageChange(this, [this] { translateLines(); });
}

void PseudocodeView::setLines(const std::vector<PseudocodeLine>& lines)
{
    m_source = lines;
    m_current.reset();
    translateLines();
}

void PseudocodeView::translateLines()
{
    m_lines.clear();
    for (const PseudocodeLine& line : m_source)
        m_lines.emplace_back(line.depth, translated(line.text));
    updateGeometry();
    update();
}

void PseudocodeView::setCurrentLine(std::optional<int> line)
{
    if (std::exchange(m_current, line) == line)
        return;
    setLive(this, "accessibleDescription", line ? m_source.at(*line).text : Message());
    update();
}

int PseudocodeView::heightForWidth(int width) const
{
    const std::vector<QRect> rects = arrange(width);
    return rects.empty() ? 0 : rects.back().bottom() + padding;
}

void PseudocodeView::paintEvent(QPaintEvent* event)
{
    QFrame::paintEvent(event);
    QPainter painter(this);
    const std::vector<QRect> rects = arrange(width());
    for (int index = 0; index < std::ssize(rects); ++index) {
        if (index == m_current) {
            const QRect band(1, rects[index].top() - leading / 2, width() - 2,
                             rects[index].height() + leading);
            painter.fillRect(band, palette().alternateBase());
            painter.fillRect(QRect(band.topLeft(), QSize(3, band.height())), palette().highlight());
        }
        painter.drawText(rects[index], Qt::TextWordWrap, m_lines[index].second);
    }
}

std::vector<QRect> PseudocodeView::arrange(int width) const
{
    std::vector<QRect> rects;
    int top = padding;
    for (const auto& [depth, text] : m_lines) {
        const int left = padding + 2 + depth * indent;
        rects.push_back(
            fontMetrics().boundingRect(QRect(left, top, width - left - padding, 0), Qt::TextWordWrap, text));
        top += rects.back().height() + leading;
    }
    return rects;
}

} // namespace gridwright
