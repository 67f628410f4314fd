#pragma once

#include "core/base/error.h"

#include <span>
#include <string>
#include <string_view>

namespace gridwright {

// The algorithm, format or parameter with this stable id. Throws, listing the ids that there are.
template <typename Descriptor>
const Descriptor& withId(std::span<const Descriptor> descriptors, std::string_view id)
{
    std::string known;
    for (const Descriptor& descriptor : descriptors) {
        if (descriptor.id == id)
            return descriptor;
        known.append(known.empty() ? "" : ", ").append(descriptor.id);
    }
    throw Error(phrase("Error", "\"%1\" is not known. Choose from: %2.").arg(id).arg(known));
}

} // namespace gridwright
