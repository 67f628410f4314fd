#include "editor/widgets/steady_label.h"

#include "editor/widgets/controls.h"

#include <QEvent>
#include <QRegularExpression>
#include <QStylePainter>

namespace gridwright {

namespace {

// A sum or a pair of coordinates reads badly across two lines.
QString withSumsUnbroken(QString text)
{
    static const QRegularExpression inner(R"( (?=[=+] )|(?<= [=+]) |(?<=\d,) (?=\d))");
    return text.replace(inner, QChar(QChar::Nbsp));
}

} // namespace

SteadyLabel::SteadyLabel(const char* name, int lines) : m_lines(lines)
{
    setObjectName(name);
    setTextFormat(Qt::PlainText);
    setWordWrap(lines > 1);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

QSize SteadyLabel::sizeHint() const
{
    return {0, m_lines * fontMetrics().lineSpacing() + 3};
}

bool SteadyLabel::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip)
        setToolTip(fits(fittedFont()) ? QString() : asPlainToolTip(text()));
    return QLabel::event(event);
}

void SteadyLabel::paintEvent(QPaintEvent* /*event*/)
{
    QStylePainter painter(this);
    painter.setFont(fittedFont());
    const QString shown = m_lines > 1
                              ? withSumsUnbroken(text())
                              : fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width());
    painter.drawItemText(contentsRect(), flags(), palette(), isEnabled(), shown, foregroundRole());
}

bool SteadyLabel::fits(const QFont& font) const
{
    const QSize needed =
        QFontMetrics(font).boundingRect(contentsRect(), flags(), withSumsUnbroken(text())).size();
    return needed.width() <= contentsRect().width() && needed.height() <= contentsRect().height();
}

int SteadyLabel::flags() const
{
    return static_cast<int>(alignment()) | (m_lines > 1 ? Qt::TextWordWrap : 0);
}

QFont SteadyLabel::fittedFont() const
{
    QFont fitted = font();
    const int full = fontInfo().pixelSize();
    for (int size = full - 1; m_lines > 1 && size >= std::max(11, full / 2) && !fits(fitted);
         size -= 1 + size / 20)
        fitted.setPixelSize(size);
    return fitted;
}

} // namespace gridwright
