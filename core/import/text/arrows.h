#pragma once

#include "core/base/point.h"

#include <deque>
#include <optional>
#include <string>
#include <vector>

namespace gridwright {

// Notes such as "START -->" and "<-- exit" beside a drawing, which point at its gaps.
class Arrows {
public:
    // Takes them off the lines. Those that change are valid for as long as this lives.
    explicit Arrows(std::vector<std::string_view>& lines);

    // The cell that is pointed out as the start, in a grid that begins on this line.
    std::optional<Point> startIn(Size size, std::size_t firstLine) const;

private:
    std::deque<std::string> m_blanked;
    std::optional<std::size_t> m_startLine;
    bool m_isStartOnLeft = false;
};

} // namespace gridwright
