#pragma once

#include <mutex>

namespace gridwright {

// The newest of the values that a worker reports, such as its progress.
template <typename T>
class Latest {
public:
    void set(T value)
    {
        const std::scoped_lock lock(m_mutex);
        m_value = std::move(value);
    }

    T get() const
    {
        const std::scoped_lock lock(m_mutex);
        return m_value;
    }

private:
    mutable std::mutex m_mutex;
    T m_value{};
};

} // namespace gridwright
