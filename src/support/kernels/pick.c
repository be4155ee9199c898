#include "pick.h"

#include "kernels/bits.h"

DLW_TEMPLATE void pick_bytes(const dlw_walk* walk, dlw_picks picks, size_t size) {
  const uint8_t* in = dlw_bit_pointer_byte(walk->from);
  uint8_t* out = dlw_bit_pointer_byte(walk->to);
  for (size_t i = 0; i < (size_t)picks.count; i++, out += picks.to_bits >> 3) {
    memcpy(out, in + picks.positions[i] * (picks.from_bits >> 3), size);
  }
}

static void pick_runs(const dlw_walk* walk, dlw_picks picks, int64_t run_bits) {
  if (((walk->from.bit | walk->to.bit | picks.from_bits | picks.to_bits | run_bits) & 7) != 0) {
    for (int64_t i = 0; i < picks.count; i++) {
      dlw_copy_bits(dlw_bit_pointer_add(walk->from, picks.positions[i] * picks.from_bits),
                    dlw_bit_pointer_add(walk->to, i * picks.to_bits), run_bits);
    }
  } else if (run_bits == 8) {
    pick_bytes(walk, picks, 1);
  } else if (run_bits == 16) {
    pick_bytes(walk, picks, 2);
  } else if (run_bits == 32) {
    pick_bytes(walk, picks, 4);
  } else if (run_bits == 64) {
    pick_bytes(walk, picks, 8);
  } else {
    pick_bytes(walk, picks, (size_t)(run_bits >> 3));
  }
}

void dlw_walk_pick(dlw_walk* walk, const dlw_picks* picks, int64_t width_bits) {
  const int64_t run_bits = dlw_walk_take_run(walk, width_bits);
  int64_t index[DLW_MAX_NDIM] = {0};
  do {
    pick_runs(walk, *picks, run_bits);
  } while (dlw_walk_next(walk, index));
}
