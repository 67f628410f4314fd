#include "core/base/memory.h"

#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace gridwright {

void adviseLargePages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes)
{
#ifdef __linux__
    constexpr std::size_t page = std::size_t{2} << 20U;
    if (std::align(page, page, memory, bytes))
        madvise(memory, bytes / page * page, MADV_HUGEPAGE);
#endif
}

} // namespace gridwright
