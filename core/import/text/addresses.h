#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gridwright {

// The parts of web addresses in a text that could be boards, decoded and with a line for each row. Nothing is
// fetched.
std::vector<std::string> boardsInAddresses(std::string_view text);

} // namespace gridwright
