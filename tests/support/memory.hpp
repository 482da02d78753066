// How much of the heap is in use.
#pragma once

#include <malloc.h>

#include <cstddef>

/// Null unless a sanitizer has replaced malloc.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming): the sanitizers' name
extern "C" [[gnu::weak]] std::size_t __sanitizer_get_current_allocated_bytes();

namespace signalfire {

/// Large blocks, which malloc maps apart from the rest, count too.
inline std::size_t bytes_in_use() {
    const auto heap = mallinfo2();
    return __sanitizer_get_current_allocated_bytes != nullptr ? __sanitizer_get_current_allocated_bytes()
                                                              : heap.uordblks + heap.hblkhd;
}

} // namespace signalfire
