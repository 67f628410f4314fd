#include "core/formats/pictures.h"

#include "core/base/error.h"
#include "core/maze/topology.h"

#include <QBuffer>
#include <QImageReader>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace gridwright {

namespace {

struct Reading {
    explicit Reading(QByteArrayView bytes)
    {
        buffer.setData(QByteArray::fromRawData(bytes.data(), bytes.size()));
        reader.setDevice(&buffer);
        reader.setAutoTransform(true); // A camera only notes which way up it was held.
    }

    QBuffer buffer;
    QImageReader reader;
};

// The sRGB grey that gives as much light as a colour. Qt's own differs between its versions, and a picture
// must mean one maze. The weights and steps here give the greys of Qt 6.4.
class GreyScale {
public:
    GreyScale()
    {
        constexpr double fullScale = 255 * 256;
        for (std::size_t level = 0; level < m_lightOf.size(); ++level) {
            const double value = static_cast<double>(level) / 255;
            const double light = value < 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
            constexpr double nudge = 0.005; // Level 149 falls just short of a half, and Qt 6.4 rounds it up.
            m_lightOf[level] =
                static_cast<float>(std::round(light * fullScale + nudge)) * static_cast<float>(1 / fullScale);
        }
        for (std::size_t step = 0; step < m_greyOf.size(); ++step) {
            const double light = static_cast<double>(step) / lightSteps;
            const double value = light < 0.0031308 ? light * 12.92 : 1.055 * std::pow(light, 1 / 2.4) - 0.055;
            m_greyOf[step] = static_cast<uchar>((std::lround(value * fullScale) + 128) / 256);
        }
    }

    uchar onWhite(QRgb premultiplied) const
    {
        const int paper = 255 - qAlpha(premultiplied);
        const auto lightOf = [&](int ink) { return m_lightOf[std::min(ink + paper, 255)]; };
        const float light = 0.22247511F * lightOf(qRed(premultiplied)) +
                            0.7169068F * lightOf(qGreen(premultiplied)) +
                            0.0606182F * lightOf(qBlue(premultiplied));
        return m_greyOf[std::lround(light * lightSteps)];
    }

private:
    static constexpr int lightSteps = 255 * 16;

    std::array<float, 256> m_lightOf{};
    std::array<uchar, lightSteps + 1> m_greyOf{};
};

} // namespace

bool isPicture(std::string_view bytes)
{
    static const QByteArrayList kinds{"png", "bmp", "gif", "jpeg", "pbm", "pgm", "ppm"};
    const Reading reading(bytes);

    // A text may start with the two letters that are all the signature of some of these.
    return kinds.contains(reading.reader.format()) &&
           (bytes.substr(1).starts_with("PNG") || reading.reader.size().isValid());
}

QImage greyPictureOf(std::string_view bytes)
{
    Reading reading(bytes);
    if (const QSize size = reading.reader.size(); size.isValid())
        squareTopology({size.width(), size.height()}); // Throws past the limit.
    QImageReader::setAllocationLimit(static_cast<int>(4 * maxMazeCells >> 20U) + 1);
    const QImage picture = reading.reader.read();
    if (picture.isNull())
        throw Error(
            phrase("Files", "The picture is damaged: %1.").arg(reading.reader.errorString().toStdString()));
    QImage grey(picture.size(), QImage::Format_Grayscale8);
    if (grey.isNull())
        throw Error(outOfMemory());
    static const GreyScale scale;
    // A row at a time, since a whole copy could take 400 MB.
    for (int y = 0; y < grey.height(); ++y) {
        const QImage row =
            picture.copy(0, y, grey.width(), 1).convertToFormat(QImage::Format_ARGB32_Premultiplied);
        if (row.isNull())
            throw Error(outOfMemory());
        std::ranges::transform(std::span(reinterpret_cast<const QRgb*>(row.constBits()), row.width()),
                               grey.scanLine(y), [](QRgb pixel) { return scale.onWhite(pixel); });
    }
    return grey;
}

} // namespace gridwright
