#include "core/formats/sokoban/run_length.h"

#include "core/base/error.h"
#include "core/base/text.h"

namespace gridwright {
namespace {

constexpr std::size_t mostBytesAdded = std::size_t{64} << 20U;
constexpr int deepestGroup = 32;

std::size_t takeCount(std::string_view& text)
{
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return digits.empty() ? 1 : parseNumber<std::uint32_t>(digits).value_or(mostBytesAdded + 2);
}

} // namespace

std::optional<std::string> RunLengthExpander::expand(std::string_view text)
{
    if (!holdsAny(text, "0123456789()"))
        return std::string(text);
    std::string out;
    if (!expandGroup(text, out, 0) || !text.empty())
        return std::nullopt;
    return out;
}

// Stops at the end of the text, or before a closing bracket.
bool RunLengthExpander::expandGroup(std::string_view& text, std::string& out, int depth)
{
    while (!text.empty() && text.front() != ')') {
        const std::size_t count = takeCount(text);
        if (count == 0 || text.empty() || text.front() == ')')
            return false;
        const std::size_t begin = out.size();
        if (text.front() == '(') {
            text.remove_prefix(1);
            if (depth == deepestGroup || !expandGroup(text, out, depth + 1) || text.empty())
                return false;
        } else {
            out += text.front();
        }
        text.remove_prefix(1);

        const std::size_t length = out.size() - begin;
        m_bytesAdded += (count - 1) * length;
        if (m_bytesAdded > mostBytesAdded) {
            throw Error(phrase("Files", "The run-length counts in this file expand to more than %1 MB.")
                            .arg(static_cast<std::int64_t>(mostBytesAdded >> 20U)));
        }
        const std::size_t end = begin + count * length;

        while (out.size() < end) // Doubling, since a count may be in the millions.
            out.append(out, begin, end - out.size());
    }
    return true;
}

} // namespace gridwright
