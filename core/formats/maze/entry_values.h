#pragma once

#include "core/base/error.h"
#include "core/formats/key_value.h"

// Each reads the value of a line of a .maze file, and throws if it is not valid.
namespace gridwright {

template <typename T>
T required(std::optional<T> value, const KeyValue& entry, std::string_view example)
{
    if (!value) {
        throw Error(phrase("Files", "\"%1\" is not a valid %2. Write it like this: %3")
                        .arg(entry.value)
                        .arg(entry.key)
                        .arg(example));
    }
    return *value;
}

inline bool isSecondWord(const KeyValue& entry, std::string_view first, std::string_view second)
{
    const std::string word = lowerCased(entry.value);
    if (word != first && word != second)
        throw Error(phrase("Files", "%1 must be %2 or %3, not \"%4\".")
                        .arg(entry.key)
                        .arg(first)
                        .arg(second)
                        .arg(entry.value));
    return word == second;
}

} // namespace gridwright
