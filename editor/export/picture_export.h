#pragma once

#include "editor/export/exporter.h"

namespace gridwright {

// The maze or the level as a PNG would show it, fitted into these pixels.
QImage previewOfFigure(const ExportRequest& request, QSize pixels);

std::string pngOf(const QImage& image);
std::string svgOf(QSizeF size, const std::function<void(QPainter&)>& paint);

} // namespace gridwright
