#pragma once

#include <QSharedData>

#include <utility>

namespace gridwright {

// A value whose copies are free until one of them is edited. A worker's snapshot is such a copy.
template <typename T>
class CopyOnWrite {
public:
    explicit CopyOnWrite(T value) : m_shared(new Shared{{}, std::move(value)}) {}

    const T& operator*() const { return m_shared->value; }
    const T* operator->() const { return &m_shared->value; }

    // May move the value in memory.
    T& edit() { return m_shared->value; }

    friend bool operator==(const CopyOnWrite& a, const CopyOnWrite& b) { return *a == *b; }

private:
    struct Shared : QSharedData {
        T value;
    };

    QSharedDataPointer<Shared> m_shared;
};

} // namespace gridwright
