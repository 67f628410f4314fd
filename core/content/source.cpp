#include "core/content/source.h"

#include "core/base/counting.h"
#include "core/base/error.h"
#include "core/base/text.h"

#include <algorithm>

namespace gridwright {

namespace {

bool isQuoted(std::string_view line)
{
    return trimmed(line).empty() || line.starts_with('>');
}

Message placed(std::int64_t line, const Message& cause)
{
    return line > 0 ? Error::atLine(line, cause).message() : cause;
}

} // namespace

Source::Source(std::string_view text, std::string_view bytes, Progress onProgress)
    : m_text(text), m_bytes(bytes), m_onProgress(std::move(onProgress))
{
    requireFewEnoughLines(text);
    m_lines = split(text, '\n');

    const auto isQuotedDrawing = [](std::string_view line) {
        return line.starts_with('>') && holdsAny(line, "#|");
    };
    if (std::ranges::all_of(m_lines, isQuoted) || std::ranges::any_of(m_lines, isQuotedDrawing)) {
        for (std::string_view& line : m_lines) {
            if (line.starts_with('>'))
                line.remove_prefix(line.substr(0, line.find_first_not_of("> ")).find_last_of('>') + 1);
        }
    }
}

Lines Source::topLines() const
{
    constexpr std::size_t depth = 16;
    const auto first = std::ranges::find_if(m_lines, [](auto line) { return !trimmed(line).empty(); });
    return lines().first(std::min(m_lines.size(), first - m_lines.begin() + depth));
}

void Source::reach(std::size_t done, std::size_t total)
{
    constexpr double smallestStep = 0.002;
    const double share = static_cast<double>(done) / static_cast<double>(std::max<std::size_t>(total, 1));
    if (m_onProgress && share >= m_share + smallestStep)
        m_onProgress(m_share = share);
}

void Source::warn(std::int64_t line, const Message& cause, std::optional<std::size_t> level)
{
    constexpr std::size_t mostKept = 100'000;
    if (m_warnings.size() < mostKept)
        m_warnings.push_back({placed(line, cause), level});
}

void Source::noteLoss(std::int64_t line, const Message& cause)
{
    if (m_loss.isEmpty())
        m_loss = placed(line, cause);
}

void Source::leaveOut(std::int64_t line, const Message& cause, std::optional<std::size_t> level)
{
    noteLoss(line, cause);
    warn(line, cause, level);
}

void requireFewEnoughLines(std::string_view text)
{
    if (text.size() >= Source::mostLines && std::cmp_greater(countBytes(text, '\n'), Source::mostLines))
        throw Error(phrase("Files", "A file may hold at most %1 million lines.")
                        .arg(static_cast<std::int64_t>(Source::mostLines / 1'000'000)));
}

std::vector<Warning> abridged(std::span<const Warning> warnings, std::size_t most)
{
    const std::span shown = warnings.first(warnings.size() > most ? most - 1 : warnings.size());
    std::vector<Warning> few(shown.begin(), shown.end());
    if (const auto rest = std::ssize(warnings) - std::ssize(shown); rest > 0)
        few.push_back({plural("Files", "And %Ln more warning(s).").counting(rest)});
    return few;
}

} // namespace gridwright
