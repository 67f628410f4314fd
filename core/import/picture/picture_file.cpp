#include "core/import/picture/picture_file.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>
#include <QSvgRenderer>
#include <QXmlStreamReader>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace gridwright {

namespace {

struct PictureReader {
    explicit PictureReader(QByteArrayView bytes)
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

    uchar greyOf(const uchar* rgb) const
    {
        const float light =
            0.22247511F * m_lightOf[rgb[0]] + 0.7169068F * m_lightOf[rgb[1]] + 0.0606182F * m_lightOf[rgb[2]];
        return m_greyOf[std::lround(light * lightSteps)];
    }

private:
    static constexpr int lightSteps = 255 * 16;

    std::array<float, 256> m_lightOf{};
    std::array<uchar, lightSteps + 1> m_greyOf{};
};

Message damaged(const QString& cause)
{
    return phrase("Import", "The picture is damaged: %1.").arg(cause.toStdString());
}

bool isSvg(std::string_view bytes)
{
    constexpr std::size_t longestProlog = 8000;
    QXmlStreamReader xml(QByteArrayView(bytes.substr(0, longestProlog)).toByteArray());
    return xml.readNextStartElement() && xml.name() == u"svg";
}

// Qt would take a size of 100% for 100 units, and cut off the rest of the drawing.
bool isShareOfWindow(const QXmlStreamAttribute& attribute)
{
    return (attribute.qualifiedName() == u"width" || attribute.qualifiedName() == u"height") &&
           attribute.value().endsWith(u'%');
}

// Text would need fonts, which differ between computers, and an image element may name any file.
QByteArray shapesOfSvg(std::string_view bytes)
{
    QByteArray shapes;
    QXmlStreamWriter writer(&shapes);
    QXmlStreamReader xml(QByteArrayView(bytes).toByteArray());
    xml.setNamespaceProcessing(false);
    while (!xml.atEnd()) {
        xml.readNext();
        if (xml.isStartElement()) {
            const QStringView name = xml.name();
            const auto isEmbedded = [](const QXmlStreamAttribute& attribute) {
                return attribute.name() != u"href" || attribute.value().startsWith(u"data:image/");
            };
            if (name.startsWith(u"text") ||
                (name == u"image" && !std::ranges::all_of(xml.attributes(), isEmbedded))) {
                xml.skipCurrentElement();
                continue;
            }
            writer.writeStartElement(xml.qualifiedName().toString());
            for (const QXmlStreamAttribute& attribute : xml.attributes()) {
                if (name != u"svg" || !isShareOfWindow(attribute))
                    writer.writeAttribute(attribute.qualifiedName().toString(), attribute.value().toString());
            }
        } else if (xml.isEndElement() || xml.isCharacters()) {
            writer.writeCurrentToken(xml);
        }
    }
    if (xml.hasError())
        throw Error::atLine(xml.lineNumber(), damaged(xml.errorString()));
    return shapes;
}

QImage renderedSvg(std::string_view bytes)
{
    QSvgRenderer renderer(shapesOfSvg(bytes));
    const QSizeF natural =
        renderer.viewBoxF().isEmpty() ? renderer.defaultSize() : renderer.viewBoxF().size();
    if (!renderer.isValid() || natural.isEmpty())
        throw Error(phrase("Import", "The SVG drawing is damaged or empty."));
    // Large enough for hairlines to show, and for neighbouring shapes to leave no seam that counts.
    const double side = std::clamp(2 * std::max(natural.width(), natural.height()), 1200.0, 4000.0);
    const QSize size = natural.scaled(side, side, Qt::KeepAspectRatio).toSize().expandedTo({1, 1});
    QImage picture(size, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    renderer.render(&painter);
    painter.end();
    return picture;
}

// Light lines on a clear ground were made for a dark page.
QColor paperFor(const QImage& picture)
{
    constexpr int lightGrey = 200;
    const int step = 1 + static_cast<int>(qint64{picture.width()} * picture.height() / 1'000'000);
    bool isAnyDrawn = false;
    for (int y = 0; y < picture.height() && picture.hasAlphaChannel(); ++y) {
        for (int x = y % step; x < picture.width(); x += step) {
            const QColor pixel = picture.pixelColor(x, y);
            if (pixel.alpha() >= 128 && qGray(pixel.rgb()) < lightGrey)
                return Qt::white;
            isAnyDrawn = isAnyDrawn || pixel.alpha() >= 128;
        }
    }
    return isAnyDrawn ? Qt::black : Qt::white;
}

void requirePictureFits(QSize size)
{
    if (qint64{size.width()} * size.height() > maxPicturePixels)
        throw Error(phrase("Import", "The picture has %1 pixels, and may have at most %2 million. Shrink it.")
                        .arg(sizeText({size.width(), size.height()}))
                        .arg(maxPicturePixels / 1'000'000));
}

QImage blankPicture(QSize size, QImage::Format format)
{
    QImage picture(size, format);
    if (picture.isNull())
        throw Error(outOfMemory());
    return picture;
}

} // namespace

bool isPicture(std::string_view bytes)
{
    static const QByteArrayList kinds{"png", "bmp", "gif", "jpeg", "webp", "pbm", "pgm", "ppm"};
    const PictureReader reading(bytes);
    // A text may start with the two letters that are all the signature of some of these.
    return isSvg(bytes) || (kinds.contains(reading.reader.format()) &&
                            (bytes.substr(1).starts_with("PNG") || reading.reader.size().isValid()));
}

QImage pictureOf(std::string_view bytes)
{
    if (isSvg(bytes))
        return opaquePictureOf(renderedSvg(bytes));
    PictureReader reading(bytes);
    requirePictureFits(reading.reader.size());
    QImageReader::setAllocationLimit(static_cast<int>(4 * maxPicturePixels >> 20U) + 1);
    const QImage picture = reading.reader.read();
    if (picture.isNull())
        throw Error(damaged(reading.reader.errorString()));
    return opaquePictureOf(picture);
}

QImage opaquePictureOf(const QImage& picture)
{
    requirePictureFits(picture.size());
    QImage opaque = blankPicture(picture.size(), QImage::Format_RGB888);
    opaque.fill(paperFor(picture));
    QPainter(&opaque).drawImage(opaque.rect(), picture);
    return opaque;
}

QImage greyPictureOf(const QImage& opaque)
{
    static const GreyScale scale;
    QImage grey = blankPicture(opaque.size(), QImage::Format_Grayscale8);
    for (int y = 0; y < grey.height(); ++y) {
        const uchar* rgb = opaque.constScanLine(y);
        for (uchar& pixel : std::span(grey.scanLine(y), grey.width()))
            pixel = scale.greyOf(std::exchange(rgb, rgb + 3));
    }
    return grey;
}

} // namespace gridwright
