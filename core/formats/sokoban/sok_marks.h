#pragma once

#include "core/base/rectangle.h"

#include <optional>
#include <string>
#include <string_view>

// The lines that we add so that everything reopens exactly. They stand below what they describe, since other
// programs take the line above a board for its title.
namespace gridwright::sok {

// Before a note that would be read as something else.
inline constexpr std::string_view literalMark = ";> ";

// Below a board or moves whose title only stands in for a missing one.
inline constexpr std::string_view untitledMark = ":: Gridwright untitled";

// A board that the usual rules would misread. Every character of its rows is a square.
struct Draft {
    Size drawn;
    Rectangle frame;            // The whole board with its blank margins, from the drawing's top left.
    bool isMarkedAbove = false; // As in files of version 0.1.0.
};

std::string draftMark(const Draft& draft);
// Empty unless the line is such a mark.
std::optional<Draft> draftOf(std::string_view line);
bool isUntitledMark(std::string_view line);

} // namespace gridwright::sok
