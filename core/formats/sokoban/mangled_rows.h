#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gridwright {

// What is left of a line without the markup that web pages, forums, chats, mail and source code put on the
// rows of a board. "|" stands for a line break in it. Empty if the line has no such markup.
std::optional<std::string> withoutMarkup(std::string_view line);

} // namespace gridwright
