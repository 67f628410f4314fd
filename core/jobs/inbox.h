#pragma once

#include <mutex>
#include <utility>
#include <vector>

namespace gridwright {

// Everything that a worker has reported and the GUI thread has yet to take.
template <typename T>
class Inbox {
public:
    void add(T item)
    {
        const std::scoped_lock lock(m_mutex);
        m_items.push_back(std::move(item));
    }

    std::vector<T> take()
    {
        const std::scoped_lock lock(m_mutex);
        return std::exchange(m_items, {});
    }

private:
    std::mutex m_mutex;
    std::vector<T> m_items;
};

} // namespace gridwright
