#pragma once

#include <QImage>

#include <memory>
#include <string>

namespace gridwright {

// An animation that loops for ever. Each frame stores only the pixels that have changed, in colours of its
// own.
class GifWriter {
public:
    GifWriter();
    ~GifWriter();
    Q_DISABLE_COPY_MOVE(GifWriter)

    // All frames are opaque and of one size.
    void add(const QImage& frame, int hundredths);
    std::string finish();

private:
    struct Encoder;

    std::unique_ptr<Encoder> m_encoder;
    QImage m_shown;
};

} // namespace gridwright
