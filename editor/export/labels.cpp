#include "editor/export/labels.h"

#include <QFontMetricsF>

namespace gridwright {

namespace {

constexpr int fontPixels = 48;

QFont labelFont()
{
    QFont font;
    font.setPixelSize(fontPixels);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

} // namespace

double wrappedHeightOf(const QString& text, double width, double height, Qt::TextFlag wrapping)
{
    const double scale = height / fontPixels;
    return text.isEmpty() ? 0
                          : scale * QFontMetricsF(labelFont())
                                        .boundingRect(QRectF(0, 0, width / scale, 0), wrapping, text)
                                        .height();
}

double leastWidthOf(const QString& text, double height)
{
    return QFontMetricsF(labelFont()).boundingRect(QRectF(0, 0, 1, 0), Qt::TextWordWrap, text).width() *
           height / fontPixels;
}

void paintLabel(QPainter& painter, const QRectF& box, int alignment, double height, QString text)
{
    const double scale = height / fontPixels;
    const QFont font = labelFont();
    text.removeIf([](QChar c) { return c.category() == QChar::Other_Control || c >= u'\xfffe'; });
    const QRectF scaled({}, box.size() / scale);
    painter.save();
    painter.translate(box.topLeft());
    painter.scale(scale, scale);
    painter.setFont(font);
    const bool wraps = (alignment & (Qt::TextWrapAnywhere | Qt::TextWordWrap)) != 0;
    painter.drawText(scaled, alignment | Qt::TextDontClip,
                     wraps ? text : QFontMetricsF(font).elidedText(text, Qt::ElideRight, scaled.width()));
    painter.restore();
}

} // namespace gridwright
