// Emscripten's dlmalloc, over the end of linear memory. It is used through its configuration macros
// and its public functions alone.
//
// Once dlmalloc has been refused memory, it takes the heap to be scattered, and stops counting the
// free top toward a request: an empty heap of 2 GiB would refuse 3 GiB. So it is never refused. Its
// footprint limit keeps it from asking, until malloc() has made sure that the memory is there.
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
  PAGE_BYTES = 65536,
  STEP_BYTES = 1024,  ///< dlmalloc asks for multiples of this.
  /// More than dlmalloc adds to a request, for its own records and in rounding.
  MARGIN_BYTES = 4 * STEP_BYTES,
  /// From this size on, a request repays a walk over the heap to measure its free top.
  LARGE_BYTES = 1 << 20,
};

/// The linker's mark for the end of the stack and the static data.
extern char __heap_base[];  // NOLINT(bugprone-reserved-identifier, cert-dcl*)
static char* heap_end = __heap_base;

/// As sbrk(), within what is reserved.
static void* extend_heap(size_t nbytes) {
  char* const start = heap_end;
  heap_end += nbytes;
  return start;
}

#define MORECORE extend_heap
#define malloc_getpagesize ((size_t)STEP_BYTES)
#define MALLOC_FAILURE_ACTION  // there is no errno
#define malloc malloc_without_growth
#include <dlmalloc.c>  // NOLINT(bugprone-suspicious-include)
#undef malloc

#ifndef __clang_analyzer__  // it would follow these calls, and misread dlmalloc

/// Grows linear memory, so that the heap can take a request that is `nbytes` past its end.
static bool reserve(size_t nbytes) {
  const uint64_t end = (uint64_t)(uintptr_t)heap_end + nbytes + MARGIN_BYTES;
  const size_t pages = (size_t)((end + PAGE_BYTES - 1) / PAGE_BYTES);
  const size_t present = __builtin_wasm_memory_size(0);
  return pages <= present || __builtin_wasm_memory_grow(0, pages - present) != SIZE_MAX;
}

static bool make_room(size_t nbytes) {
  if (nbytes < LARGE_BYTES && reserve(nbytes)) return true;
  const size_t free_top = (size_t)dlmallinfo().keepcost;
  return reserve(nbytes > free_top ? nbytes - free_top : 0);
}

/// The only call that grows the heap: calloc() and realloc() would stop at the limit.
void* malloc(size_t nbytes) {
  const bool has_limit = dlmalloc_footprint_limit() != SIZE_MAX;  // not before the first growth
  void* block = has_limit ? dlmalloc(nbytes) : NULL;
  if (block != NULL || !make_room(nbytes)) return block;
  dlmalloc_set_footprint_limit(SIZE_MAX);
  block = dlmalloc(nbytes);
  dlmalloc_set_footprint_limit(dlmalloc_footprint());
  return block;
}

#endif
