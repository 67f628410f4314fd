#pragma once

#include <QImage>
#include <QPainter>
#include <QPolygonF>

#include <algorithm>

namespace gridwright {

// `share` is out of 256.
inline QRgb mixed(QRgb from, QRgb to, unsigned share)
{
    const auto mix = [&](unsigned shift) {
        constexpr QRgb lanes = 0x00ff00ff;
        return ((from >> shift & lanes) * (256 - share) + (to >> shift & lanes) * share) >> 8U & lanes;
    };
    return mix(0) | mix(8) << 8U;
}

// Draws straight into the pixels of a 32-bit picture. A frame may hold a hundred thousand cells, and QPainter
// spends longer setting each shape up than this does drawing it.
class Raster {
public:
    // `pixels` is what the image covers, in the coordinates that everything is then given in.
    Raster(QImage& image, const QRect& pixels)
        : m_pixels(pixels), m_bits(reinterpret_cast<QRgb*>(image.bits())), m_stride(image.bytesPerLine() / 4)
    {
    }

    // For a vector picture. It has no pixels, so at() must not be called.
    Raster(QPainter& shapes, const QRect& pixels) : m_pixels(pixels), m_shapes(&shapes) {}

    bool hasPixels() const { return m_bits != nullptr; }
    const QRect& pixels() const { return m_pixels; }
    QRgb* at(int x, int y) const { return m_bits + (y - m_pixels.top()) * m_stride + (x - m_pixels.left()); }

    void fill(int left, int top, int width, int height, QRgb colour) const
    {
        if (m_shapes) [[unlikely]] {
            m_shapes->fillRect(QRect(left, top, width, height) & m_pixels, QColor(colour));
            return;
        }
        const int right = std::min(left + width, m_pixels.right() + 1);
        const int bottom = std::min(top + height, m_pixels.bottom() + 1);
        left = std::max(left, m_pixels.left());
        for (int y = std::max(top, m_pixels.top()); y < bottom && left < right; ++y)
            std::fill_n(at(left, y), right - left, colour);
    }
    void fill(const QRect& rect, QRgb colour) const
    {
        fill(rect.left(), rect.top(), rect.width(), rect.height(), colour);
    }

    // Polygons that share a side neither overlap nor leave a seam.
    void fill(const QPolygonF& polygon, QRgb colour) const;

    // Smooth, with round ends.
    void line(QPointF from, QPointF to, double width, QRgb colour) const;

    // The sprite has premultiplied alpha.
    void blend(QPoint topLeft, const QImage& sprite) const;

    // For a few digits and signs.
    void text(QPointF centre, const QString& text, int height, bool isLight) const;

private:
    QRect m_pixels;
    QRgb* m_bits = nullptr;
    qsizetype m_stride = 0;
    QPainter* m_shapes = nullptr;
};

} // namespace gridwright
