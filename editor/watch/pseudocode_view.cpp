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
    const std::deque<QTextLayout> lines = arrange(width);
    return lines.empty() ? 0 : qCeil(lines.back().boundingRect().bottom()) + padding - 1;
}

void PseudocodeView::paintEvent(QPaintEvent* event)
{
    QFrame::paintEvent(event);
    QPainter painter(this);
    for (int index = 0; const QTextLayout& line : arrange(width())) {
        if (index == m_current || m_earlier.contains(index)) {
            const QRect text = line.boundingRect().toRect();
            const QRect band(1, text.top() - leading / 2, width() - 2, text.height() + leading);
            QColor tint = palette().highlight().color();
            tint.setAlpha(64); // A projector washes paler colours out.
            painter.fillRect(band, tint);
            painter.fillRect(QRect(band.topLeft(), QSize(fontMetrics().height() / 5, band.height())),
                             palette().highlight());
        }
        line.draw(&painter, {});
        ++index;
    }
}

// What wraps hangs further in than the next depth, so that it is not taken for a line of its own.
std::deque<QTextLayout> PseudocodeView::arrange(int width) const
{
    const int indent = fontMetrics().height() * 2 / 3;
    std::deque<QTextLayout> lines;
    int top = padding;
    for (const auto& [depth, text] : m_lines) {
        QTextLayout& layout = lines.emplace_back(text, font());
        layout.setCacheEnabled(true);
        layout.beginLayout();
        for (QTextLine part = layout.createLine(); part.isValid(); part = layout.createLine()) {
            const int left = padding + 4 + (depth + (part.lineNumber() > 0 ? 2 : 0)) * indent;
            part.setLineWidth(width - left - padding);
            part.setPosition(QPointF(left, top));
            top += fontMetrics().height();
        }
        layout.endLayout();
        top += leading;
    }
    return lines;
}

} // namespace gridwright
