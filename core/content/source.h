#pragma once

#include "core/base/message.h"

#include <functional>
#include <span>

namespace gridwright {

// A text file, decoded, without its line ends.
using Lines = std::span<const std::string_view>;

// Something in a file that was not understood, or had to be guessed, although the file could be read.
struct Warning {
    Message text;
    std::optional<std::size_t> level = {}; // From 0.
    bool isAboutEncoding = false;          // Naming the right one would mend it.
};

// Hears what share of a file has been read. It may throw Cancelled.
using Progress = std::function<void(double share)>;

// A file on its way through a reader. It owns neither the bytes nor their text, which is empty if they are
// none.
class Source {
public:
    static constexpr std::size_t mostLines = 20'000'000;

    // Throws if there are too many lines.
    explicit Source(std::string_view text, std::string_view bytes = {}, Progress onProgress = {});

    std::string_view bytes() const { return m_bytes; }
    std::string_view text() const { return m_text; }
    Lines lines() const { return m_lines; }

    // A signature is looked for in these, since a title or a mail's header may stand above it.
    Lines topLines() const;

    // Cheap enough to call for every line.
    void reach(std::size_t done, std::size_t total);

    // Lines count from 1. With 0, the warning is about the whole file.
    void warn(std::int64_t line, const Message& cause, std::optional<std::size_t> level = {});
    const std::vector<Warning>& warnings() const { return m_warnings; }

    // Tells of a choice that the file left open, such as where the start is.
    void announce(const Message& choice) { m_announcement = choice; }
    const Message& announcement() const { return m_announcement; }

    // Something that the document will lack, so that saving must not replace this file.
    void noteLoss(std::int64_t line, const Message& cause);
    // The same, with a warning.
    void leaveOut(std::int64_t line, const Message& cause, std::optional<std::size_t> level = {});
    // The first. Empty for none.
    const Message& loss() const { return m_loss; }

    // The user has said how the bytes become text, whatever the file itself declares.
    bool hasNamedEncoding = false;

private:
    std::string_view m_text;
    std::string_view m_bytes;
    std::vector<std::string_view> m_lines;
    Progress m_onProgress;
    double m_share = 0;
    std::vector<Warning> m_warnings;
    Message m_announcement;
    Message m_loss;
};

// Throws unless a Source would take this text.
void requireFewEnoughLines(std::string_view text);

// The first few, and then how many more there are.
std::vector<Warning> abridged(std::span<const Warning> warnings, std::size_t most);

} // namespace gridwright
