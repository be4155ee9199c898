// Copies with no cast: chooses between whole bytes, shifted runs of bits, and repacking.
#include "bits.h"
#include "walk.h"

/// Shorter runs of packed elements move faster unpacked than shifted.
enum { SHORT_RUN_BITS = 24 };

static bool is_whole_bytes(const dlw_walk* walk, int64_t width_bits) {
  int64_t bits = width_bits | walk->from.bit | walk->to.bit;
  for (int i = 0; i < walk->ndim; i++) bits |= walk->axes[i].from_bits | walk->axes[i].to_bits;
  return (bits & 7) == 0;
}

void dlw_walk_move(dlw_walk* walk, int64_t width_bits) {
  dlw_walk elements = *walk;
  const int64_t run_bits = dlw_walk_take_run(walk, width_bits);
  if (is_whole_bytes(walk, run_bits)) {
    dlw_walk_move_bytes(walk, run_bits);
  } else if (width_bits < 8 && run_bits < SHORT_RUN_BITS) {
    const dlw_cast repack = {.from_bits = (int)width_bits, .to_bits = (int)width_bits, .parts = 1};
    dlw_walk_convert(&elements, &repack);
  } else {
    int64_t index[DLW_MAX_NDIM] = {0};
    do {
      dlw_copy_bits(walk->from, walk->to, run_bits);
    } while (dlw_walk_next(walk, index));
  }
}
