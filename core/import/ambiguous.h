#pragma once

#include "core/base/error.h"

#include <memory>

namespace gridwright {

struct Import;

// A source that could be read in several ways, or in none that is believable.
class Ambiguous : public Error {
public:
    Ambiguous(Message doubt, std::shared_ptr<const Import> attempt)
        : Error(std::move(doubt)), m_attempt(std::move(attempt))
    {
    }

    const std::shared_ptr<const Import>& attempt() const { return m_attempt; }

private:
    std::shared_ptr<const Import> m_attempt;
};

} // namespace gridwright
