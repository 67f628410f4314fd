#pragma once

#include <QPainter>

namespace gridwright {

// How much room paintLabel() takes with this way of wrapping.
double wrappedHeightOf(const QString& text, double width, double height,
                       Qt::TextFlag wrapping = Qt::TextWrapAnywhere);

// Of the widest word, which wrapping cannot make narrower.
double leastWidthOf(const QString& text, double height);

// Text that is a share of a unit high, which fonts of whole pixels cannot be. Control characters are left
// out.
void paintLabel(QPainter& painter, const QRectF& box, int alignment, double height, QString text);

} // namespace gridwright
