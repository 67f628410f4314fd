#include "core/book/page_setup.h"

namespace gridwright {

std::span<const TrimSize> trimSizes()
{
    const auto inches = [](double width, double height) {
        return QPageSize({width, height}, QPageSize::Inch, {}, QPageSize::ExactMatch);
    };
    static const std::array<TrimSize, 5> all{
        {{"8.5x11", phrase("Book", "8.5 × 11 in"), QPageSize(QPageSize::Letter)},
         {"8x10", phrase("Book", "8 × 10 in"), inches(8, 10)},
         {"6x9", phrase("Book", "6 × 9 in"), inches(6, 9)},
         {"a4", phrase("Book", "A4"), QPageSize(QPageSize::A4)},
         {"a5", phrase("Book", "A5"), QPageSize(QPageSize::A5)}}};
    return all;
}

} // namespace gridwright
