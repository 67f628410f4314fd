#include "core/base/text.h"

#include <algorithm>
#include <bitset>
#include <locale>
#include <ranges>
#include <sstream>

namespace gridwright {
namespace {

constexpr std::string_view blanks = " \t";

// The standard library would search `characters` anew for each character of the text.
bool holdsOne(std::string_view text, std::string_view characters, bool isAmongThem)
{
    std::bitset<256> set;
    for (const char character : characters)
        set[static_cast<unsigned char>(character)] = true;
    return std::ranges::any_of(
        text, [&](char character) { return set[static_cast<unsigned char>(character)] == isAmongThem; });
}

template <typename Pair>
std::optional<Pair> parsePair(std::string_view text, char separator)
{
    const auto parts = split(text, separator);
    if (parts.size() != 2)
        return std::nullopt;
    const auto first = parseNumber<int>(parts[0]);
    const auto second = parseNumber<int>(parts[1]);
    if (!first || !second)
        return std::nullopt;
    return Pair{*first, *second};
}

} // namespace

std::string_view trimmed(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return trimmedRight(text);
}

std::string_view trimmedRight(std::string_view text)
{
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string lowerCased(std::string_view text)
{
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z')
            letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

std::vector<std::string_view> split(std::string_view text, char separator)
{
    std::vector<std::string_view> parts;
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

bool holdsOnly(std::string_view text, std::string_view characters)
{
    return !holdsOne(text, characters, false);
}

bool holdsAny(std::string_view text, std::string_view characters)
{
    return holdsOne(text, characters, true);
}

std::vector<std::string> withoutBlankEnds(std::vector<std::string> lines)
{
    const auto hasText = [](const std::string& line) { return !trimmed(line).empty(); };
    lines.erase(std::ranges::find_if(std::views::reverse(lines), hasText).base(), lines.end());
    lines.erase(lines.begin(), std::ranges::find_if(lines, hasText));
    return lines;
}

bool holdsWord(std::string_view text)
{
    const auto isLetter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); };
    for (std::size_t at = 2; at < text.size(); ++at) {
        const std::string_view three = text.substr(at - 2, 3);
        if (std::ranges::all_of(three, isLetter) && three[0] != three[1] && three[1] != three[2] &&
            three[0] != three[2])
            return true;
    }
    return false;
}

std::string_view characterAt(std::string_view text, std::size_t position)
{
    std::size_t end = position + 1;
    while (end < text.size() && (static_cast<unsigned char>(text[end]) & 0xc0U) == 0x80U)
        ++end;
    return text.substr(position, end - position);
}

std::string numberText(double number)
{
    std::array<char, 512> digits{}; // Room for the longest double.
    const auto written =
        std::to_chars(digits.data(), digits.data() + digits.size(), number, std::chars_format::fixed);
    return {digits.data(), written.ptr};
}

std::string sizeText(Size size)
{
    return std::to_string(size.width) + 'x' + std::to_string(size.height);
}

std::string pointText(Point point)
{
    return std::to_string(point.x) + ',' + std::to_string(point.y);
}

std::string pointsText(const std::vector<Point>& points)
{
    std::string text;
    for (const Point point : points)
        text.append(text.empty() ? "" : " ").append(pointText(point));
    return text;
}

#ifndef __cpp_lib_to_chars
template <>
std::optional<double> parseNumber(std::string_view text)
{
    text = trimmed(text);
    if (text.starts_with('+') || !holdsOnly(text, "0123456789.eE+-"))
        return std::nullopt;
    std::istringstream stream{std::string(text)};
    stream.imbue(std::locale::classic());
    double number = 0;
    return stream >> number && stream.eof() ? std::optional(number) : std::nullopt;
}
#endif

std::optional<Size> parseSize(std::string_view text)
{
    return parsePair<Size>(lowerCased(text), 'x');
}

std::optional<Point> parsePoint(std::string_view text)
{
    return parsePair<Point>(text, ',');
}

} // namespace gridwright
