#include "editor/watch/pseudocode_view.h"

#include "core/i18n/translation.h"
#include "editor/widgets/lesson_text.h"
#include "editor/widgets/live_text.h"

#include <QPainter>

namespace gridwright {
namespace {

constexpr int padding = 8;
constexpr int leading = 4;

} // namespace

PseudocodeView::PseudocodeView()
{
    setObjectName("card");
    markAsLesson(this);
    setLiveName(this, TR("Pseudocode"));
    onLanguageChange(this, [this] { translateLines(); });
}

void PseudocodeView::setLines(const std::vector<PseudocodeLine>& lines)
{
    m_source = lines;
    m_current.reset();
    m_earlier.clear();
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

void PseudocodeView::setCurrentLine(std::optional<int> line, const std::set<int>& earlier)
{
    if (m_current == line && m_earlier == earlier)
        return;
    m_current = line;
    m_earlier = earlier;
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
        if (index == m_current || m_earlier.contains(index)) {
            const QRect band(1, rects[index].top() - leading / 2, width() - 2,
                             rects[index].height() + leading);
            QColor tint = palette().highlight().color();
            tint.setAlpha(64); // A projector washes paler colours out.
            painter.fillRect(band, tint);
            painter.fillRect(QRect(band.topLeft(), QSize(fontMetrics().height() / 5, band.height())),
                             palette().highlight());
        }
        painter.drawText(rects[index], Qt::TextWordWrap, m_lines[index].second);
    }
}

std::vector<QRect> PseudocodeView::arrange(int width) const
{
    std::vector<QRect> rects;
    int top = padding;
    for (const auto& [depth, text] : m_lines) {
        const int left = padding + 4 + depth * fontMetrics().height() * 2 / 3;
        rects.push_back(
            fontMetrics().boundingRect(QRect(left, top, width - left - padding, 0), Qt::TextWordWrap, text));
        top += rects.back().height() + leading;
    }
    return rects;
}

} // namespace gridwright
