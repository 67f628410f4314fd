#include "editor/export/figure.h"

#include <QScopeGuard>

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

Figure figureOf(const Content& content, const ExportOptions& options, const Errand& errand)
{
    if (const auto* maze = std::get_if<Maze>(&content))
        return figureOf(std::shared_ptr<const Maze>(std::shared_ptr<void>(), maze), options.look,
                        options.withSolution, errand);
    return figureOf(std::get<Collection>(content).levels.front(), options.look, options.withSolution, errand);
}

void paintFitted(QPainter& painter, const Figure& figure, const QRectF& room, const Errand& errand)
{
    QRectF place({}, figure.size.scaled(room.size(), Qt::KeepAspectRatio));
    place.moveCenter(room.center());
    painter.save();
    const auto restoring = qScopeGuard([&] { painter.restore(); }); // After a cancel too.
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(place.topLeft());
    painter.scale(place.width() / figure.size.width(), place.height() / figure.size.height());
    figure.paint(painter, errand);
}

double wrappedHeightOf(const QString& text, double width, double height)
{
    const double scale = height / fontPixels;
    return text.isEmpty()
               ? 0
               : scale * QFontMetricsF(labelFont())
                             .boundingRect(QRectF(0, 0, width / scale, 0), Qt::TextWrapAnywhere, text)
                             .height();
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
    const bool wraps = (alignment & Qt::TextWrapAnywhere) != 0;
    painter.drawText(scaled, alignment | Qt::TextDontClip,
                     wraps ? text : QFontMetricsF(font).elidedText(text, Qt::ElideRight, scaled.width()));
    painter.restore();
}

} // namespace gridwright
