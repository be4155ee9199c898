// Emscripten's dlmalloc, set up through its configuration macros, over the end of linear memory.
#include <stddef.h>
#include <stdint.h>

enum { PAGE_BYTES = 65536 };

/// The linker's mark for the end of the stack and the static data.
extern char __heap_base[];  // NOLINT(bugprone-reserved-identifier, cert-dcl*)

/// As sbrk(): gives the end of the heap, and moves it on. All ones means that memory cannot grow.
static void* extend_heap(size_t nbytes) {
  static char* end = __heap_base;
  const uint64_t new_end = (uint64_t)(uintptr_t)end + nbytes;
  const size_t pages = (size_t)((new_end + PAGE_BYTES - 1) / PAGE_BYTES);
  const size_t present = __builtin_wasm_memory_size(0);
  if (new_end > UINTPTR_MAX ||
      (pages > present && __builtin_wasm_memory_grow(0, pages - present) == SIZE_MAX)) {
    return (void*)UINTPTR_MAX;  // NOLINT(performance-no-int-to-ptr)
  }
  char* const start = end;
  end += nbytes;
  return start;
}

#define MORECORE extend_heap
// The heap grows in steps of this. The last below 4 GiB is never used, as its end has no address.
#define malloc_getpagesize ((size_t)4096)
// Once growth has failed, dlmalloc takes the heap to be scattered, and stops counting its free top
// toward a request: an empty heap of 2 GiB would refuse 3 GiB. No setting turns that off, so its
// hook for failures takes the verdict back.
#define MALLOC_FAILURE_ACTION (gm->mflags &= ~USE_NONCONTIGUOUS_BIT)
#include <dlmalloc.c>  // NOLINT(bugprone-suspicious-include)
