#pragma once

#include "core/base/error.h"

#include <memory>

namespace gridwright {

struct Import;

// A source that could be read in several ways, or in none that is believable.
class Ambiguous : public Error {
public:
    Ambiguous(Message doubt, std::shared_ptr<const Import> attempt, bool isSlip = false)
        : Error(doubt), m_doubt(std::move(doubt)), m_attempt(std::move(attempt)), m_isSlip(isSlip)
    {
    }

    // The message, without the path of the file that may have been put before it since.
    const Message& doubt() const { return m_doubt; }
    const std::shared_ptr<const Import>& attempt() const { return m_attempt; }
    // One of our own formats has claimed the file, and the message is its complaint. A slip is then likelier
    // than other symbols.
    bool isSlip() const { return m_isSlip; }

private:
    Message m_doubt;
    std::shared_ptr<const Import> m_attempt;
    bool m_isSlip;
};

} // namespace gridwright
