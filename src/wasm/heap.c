// Emscripten's own malloc, over a heap that grows with no help from JS.
//
// Once growth has failed, dlmalloc stops counting the free top of the heap toward a request. After
// one DLW_NO_MEMORY, an empty heap of 2 GiB would then refuse 3 GiB. Linear memory always grows at
// its end, so a failure clears that flag again.
#include <stdint.h>

static void* grow_heap(intptr_t increment);
#define MORECORE grow_heap
#define MALLOC_FAILURE_ACTION (gm->mflags &= ~USE_NONCONTIGUOUS_BIT)
#include <dlmalloc.c>  // NOLINT(bugprone-suspicious-include)

enum { PAGE_BYTES = 65536 };

/// The linker's mark for the end of the stack and the static data.
extern uint8_t __heap_base;  // NOLINT(bugprone-reserved-identifier, cert-dcl*)

/// Moves the end of the heap, and grows linear memory to reach it. dlmalloc never gives any back,
/// so the increment counts as unsigned, and may pass 2 GiB.
static void* grow_heap(intptr_t increment) {
  static uint8_t* end = &__heap_base;
  const uint64_t wanted = (uint64_t)(uintptr_t)end + (uintptr_t)increment;
  const size_t pages = (size_t)((wanted + PAGE_BYTES - 1) / PAGE_BYTES);
  const size_t present = __builtin_wasm_memory_size(0);
  if (wanted > UINTPTR_MAX ||
      (pages > present && __builtin_wasm_memory_grow(0, pages - present) == SIZE_MAX)) {
    return MFAIL;
  }
  end += (uintptr_t)increment;
  return end - (uintptr_t)increment;
}
