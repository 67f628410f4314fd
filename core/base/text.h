#pragma once

#include "core/base/point.h"

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// Core keeps text as UTF-8. These helpers look at ASCII only, and ignore the locale.
namespace gridwright {

std::string_view trimmed(std::string_view text);
std::string_view trimmedRight(std::string_view text);
std::string lowerCased(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
bool holdsOnly(std::string_view text, std::string_view characters);
bool holdsAny(std::string_view text, std::string_view characters);

// Without the blank lines before the first text and after the last.
std::vector<std::string> withoutBlankEnds(std::vector<std::string> lines);

// Three different letters in a row, which prose has and drawings seldom do.
bool holdsWord(std::string_view text);

// The whole character that starts at byte `position`.
std::string_view characterAt(std::string_view text, std::size_t position);

// The shortest plain decimal that reads back as `number`.
std::string numberText(double number);
std::string sizeText(Size size);
std::string pointText(Point point);
std::string pointsText(const std::vector<Point>& points);

template <typename Number>
std::optional<Number> parseNumber(std::string_view text)
{
    text = trimmed(text);
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size())
        return std::nullopt;
    return number;
}

// Apple's standard library has no from_chars for doubles before macOS 26.
#ifndef __cpp_lib_to_chars
template <>
std::optional<double> parseNumber(std::string_view text);
#endif

std::optional<Size> parseSize(std::string_view text);   // 80x60
std::optional<Point> parsePoint(std::string_view text); // 12,7

} // namespace gridwright
