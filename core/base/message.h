#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gridwright {

// Something to tell the user, not yet in any language: source text, plus the values for its %1 to %9.
// Make one with phrase() or plural(), which lupdate extracts.
struct Message {
    const char* context = nullptr; // Null where `text` is data, such as a title, and is never translated.
    std::string text = {};
    std::optional<std::int64_t> count = {};
    std::vector<Message> arguments = {};

    Message arg(Message nested) const;
    Message arg(std::string_view data) const;
    Message arg(std::int64_t number) const;

    Message counting(std::int64_t number) const;

    bool isEmpty() const { return text.empty(); }
};

Message phrase(const char* context, const char* text);

// `text` holds %n or %Ln, for the number that counting() then gives.
Message plural(const char* context, const char* text);

} // namespace gridwright
