#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gridwright {

// Expands counts and nested groups: "2(#2-)#" is "#--#--#". One expander serves one file, and throws once
// that file has expanded past the size that a file may have.
class RunLengthExpander {
public:
    // Empty if the text is malformed.
    std::optional<std::string> expand(std::string_view text);

    bool hasExpanded() const { return m_bytesAdded > 0; }

private:
    bool expandGroup(std::string_view& text, std::string& out, int depth);

    std::size_t m_bytesAdded = 0;
};

} // namespace gridwright
