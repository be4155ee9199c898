// Emscripten's own malloc, with one setting changed.
//
// Once growth has failed, dlmalloc stops counting the free top of the heap toward a request. After
// one DLW_NO_MEMORY, an empty heap of 2 GiB would then refuse 3 GiB. Linear memory always grows at
// its end, so a failure clears that flag again.
#define MALLOC_FAILURE_ACTION (gm->mflags &= ~USE_NONCONTIGUOUS_BIT)
#include <dlmalloc.c>  // NOLINT(bugprone-suspicious-include)
