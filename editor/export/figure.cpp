#include "editor/export/figure.h"

#include <QScopeGuard>

namespace gridwright {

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

} // namespace gridwright
