// Emscripten's dlmalloc, over one heap that grows at its end.
//
// dlmalloc's own way to get memory serves scattered segments, and takes 2 kB of code. After one
// failure it also stops counting the free top of the heap, so that an empty heap of 2 GiB would
// refuse 3 GiB. Here it has no way of its own, and malloc() extends its top chunk.
#define HAVE_MORECORE 0
#define MALLOC_FAILURE_ACTION
#define malloc malloc_without_growth
#include <dlmalloc.c>  // NOLINT(bugprone-suspicious-include)
#undef malloc

#include <stdbool.h>

enum {
  PAGE_BYTES = 65536,
  /// More than dlmalloc writes after its top chunk, and than it adds to a request.
  MARGIN_BYTES = 128,
};

/// The linker's mark for the end of the stack and the static data.
extern char __heap_base[];  // NOLINT(bugprone-reserved-identifier, cert-dcl*)

static void extend_top(mchunkptr top, size_t pages) {
  init_top(gm, top, pages * PAGE_BYTES - MARGIN_BYTES - (size_t)top);
}

__attribute__((constructor)) static void start_heap(void) {
  ensure_initialization();
  gm->least_addr = __heap_base;
  gm->release_checks = MAX_RELEASE_CHECK_RATE;
  init_bins(gm);
  extend_top((mchunkptr)__heap_base, __builtin_wasm_memory_size(0));
}

#ifndef __clang_analyzer__  // it would follow these calls, and misread dlmalloc

/// Grows linear memory until the top chunk holds `nbytes`.
static bool grow(size_t nbytes) {
  const uint64_t end = (uint64_t)(size_t)gm->top + nbytes + 2 * (uint64_t)MARGIN_BYTES;
  const size_t pages = (size_t)((end + PAGE_BYTES - 1) / PAGE_BYTES);
  const size_t present = __builtin_wasm_memory_size(0);
  if (pages > present && __builtin_wasm_memory_grow(0, pages - present) == SIZE_MAX) return false;
  extend_top(gm->top, pages > present ? pages : present);
  return true;
}

void* malloc(size_t nbytes) {
  void* block = dlmalloc(nbytes);
  return block == NULL && grow(nbytes) ? dlmalloc(nbytes) : block;
}

#endif
