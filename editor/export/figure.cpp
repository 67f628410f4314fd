#include "editor/export/figure.h"

#include <QScopeGuard>

namespace gridwright {

Figure figureOf(const Content& content, const ExportOptions& options, const ExportProgress& progress)
{
    if (const auto* maze = std::get_if<Maze>(&content))
        return figureOf(std::shared_ptr<const Maze>(std::shared_ptr<void>(), maze), options.look,
                        options.withSolution, progress);
    return figureOf(std::get<Collection>(content).levels.front(), options.look, options.withSolution,
                    progress);
}

void paintFitted(QPainter& painter, const Figure& figure, const QRectF& room, const ExportProgress& progress)
{
    QRectF place({}, figure.size.scaled(room.size(), Qt::KeepAspectRatio));
    place.moveCenter(room.center());
    painter.save();
    const auto restoring = qScopeGuard([&] { painter.restore(); }); // After a cancel too.
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(place.topLeft());
    painter.scale(place.width() / figure.size.width(), place.height() / figure.size.height());
    figure.paint(painter, progress);
}

} // namespace gridwright
