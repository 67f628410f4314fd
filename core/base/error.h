#pragma once

#include "core/base/message.h"

#include <exception>
#include <utility>

namespace gridwright {

// Bad input or a refused request. Thrown where it is found, and caught where it can be shown.
class Error : public std::exception {
public:
    explicit Error(Message message) : m_message(std::move(message)) {}

    // Lines count from 1.
    static Error atLine(std::int64_t line, Message cause)
    {
        return Error(phrase("Error", "line %1: %2").arg(line).arg(std::move(cause)));
    }

    const Message& message() const { return m_message; }
    // Adds context on the way up, and keeps the kind of error.
    void setMessage(Message message) { m_message = std::move(message); }
    const char* what() const noexcept override { return m_message.text.c_str(); }

private:
    Message m_message;
};

// Thrown to abandon work after a stop request.
class Cancelled : public std::exception {};

inline Message outOfMemory()
{
    return phrase("Error", "The computer ran out of memory.");
}

} // namespace gridwright
