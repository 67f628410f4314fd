#include "editor/export/gif_writer.h"

#include "core/base/error.h"

#include <algorithm>
#include <array>
#include <functional>
#include <gif_lib.h>
#include <ranges>
#include <span>
#include <unordered_map>

namespace gridwright {

namespace {

constexpr int transparent = 255;

void require(int status)
{
    if (status == GIF_ERROR) // It writes to memory, and so nothing else can go wrong.
        throw Error(outOfMemory());
}

QRgb pixelOf(const QImage& image, int x, int y)
{
    return reinterpret_cast<const QRgb*>(image.constScanLine(y))[x];
}

// The pixels of a frame that differ from the one before.
struct Difference {
    Difference(const QImage& frame, const QImage& before)
    {
        for (int y = 0; y < frame.height(); ++y) {
            for (int x = 0; x < frame.width(); ++x) {
                if (before.isNull() || pixelOf(frame, x, y) != pixelOf(before, x, y)) {
                    bounds |= QRect(x, y, 1, 1);
                    ++counts[pixelOf(frame, x, y)];
                }
            }
        }
        if (bounds.isEmpty())
            bounds = {0, 0, 1, 1};
    }

    QRect bounds;
    std::unordered_map<QRgb, int> counts;
};

// The commonest colours are exact, and the rest, which are smoothed edges, take the nearest.
struct Palette {
    explicit Palette(const std::unordered_map<QRgb, int>& counts)
    {
        std::vector<QRgb> ranked;
        std::ranges::copy(counts | std::views::keys, std::back_inserter(ranked));
        std::ranges::sort(ranked, std::greater(),
                          [&](QRgb colour) { return std::pair(counts.at(colour), colour); });
        const std::span kept = std::span(ranked).first(std::min<std::size_t>(ranked.size(), transparent));
        std::ranges::transform(kept, colours.begin(), [](QRgb colour) {
            return GifColorType{static_cast<GifByteType>(qRed(colour)),
                                static_cast<GifByteType>(qGreen(colour)),
                                static_cast<GifByteType>(qBlue(colour))};
        });
        for (const QRgb colour : ranked) {
            const auto distance = [colour](QRgb other) {
                return std::abs(qRed(colour) - qRed(other)) + std::abs(qGreen(colour) - qGreen(other)) +
                       std::abs(qBlue(colour) - qBlue(other));
            };
            indices[colour] =
                static_cast<GifPixelType>(std::ranges::min_element(kept, {}, distance) - kept.begin());
        }
    }

    std::array<GifColorType, 256> colours{};
    std::unordered_map<QRgb, GifPixelType> indices;
};

} // namespace

struct GifWriter::Encoder {
    static int append(GifFileType* file, const GifByteType* data, int length)
    {
        static_cast<std::string*>(file->UserData)->append(reinterpret_cast<const char*>(data), length);
        return length;
    }
    static void close(GifFileType* file) { EGifCloseFile(file, nullptr); }

    void begin(QSize size) const
    {
        constexpr std::string_view loopBlock = "NETSCAPE2.0";
        constexpr std::array<GifByteType, 3> forEver{1, 0, 0};
        EGifSetGifVersion(file.get(), true);
        require(EGifPutScreenDesc(file.get(), size.width(), size.height(), 8, 0, nullptr));
        require(EGifPutExtensionLeader(file.get(), APPLICATION_EXT_FUNC_CODE));
        require(EGifPutExtensionBlock(file.get(), loopBlock.size(), loopBlock.data()));
        require(EGifPutExtensionBlock(file.get(), forEver.size(), forEver.data()));
        require(EGifPutExtensionTrailer(file.get()));
    }

    std::string bytes;
    std::unique_ptr<GifFileType, decltype(&close)> file{EGifOpen(&bytes, append, nullptr), close};
};

GifWriter::GifWriter() : m_encoder(std::make_unique<Encoder>())
{
    require(m_encoder->file ? GIF_OK : GIF_ERROR);
}

GifWriter::~GifWriter() = default;

void GifWriter::add(const QImage& frame, int hundredths)
{
    GifFileType* file = m_encoder->file.get();
    const QImage image = frame.convertToFormat(QImage::Format_RGB32);
    const QImage before = std::exchange(m_shown, image);
    if (before.isNull())
        m_encoder->begin(image.size());

    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredths, transparent};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    require(EGifPutExtension(file, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));

    const auto [bounds, counts] = Difference(image, before);
    Palette palette(counts);
    const ColorMapObject map{256, 8, false, palette.colours.data()};
    require(EGifPutImageDesc(file, bounds.x(), bounds.y(), bounds.width(), bounds.height(), false, &map));
    std::vector<GifPixelType> line(bounds.width());
    for (int y = bounds.top(); y <= bounds.bottom(); ++y) {
        for (int x = bounds.left(); x <= bounds.right(); ++x) {
            const QRgb colour = pixelOf(image, x, y);
            line[x - bounds.left()] =
                !before.isNull() && colour == pixelOf(before, x, y) ? transparent : palette.indices[colour];
        }
        require(EGifPutLine(file, line.data(), bounds.width()));
    }
}

std::string GifWriter::finish()
{
    m_encoder->file.reset();
    return std::move(m_encoder->bytes);
}

} // namespace gridwright
