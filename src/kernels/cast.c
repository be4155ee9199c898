// Runs a planned cast through tiles that stay in the first-level cache.
#include "cast.h"

#include "bits.h"

enum {
  TILE_ELEMENTS = 1024,
  /// A lone stage needs no tile. Engines swap in optimized code only between calls, so it still
  /// gets its work in pieces.
  DIRECT_ELEMENTS = 32768,
};

// Nothing wider than 8 bytes passes between two steps.
DLW_SCRATCH uint8_t tiles[2][TILE_ELEMENTS * 8];

void dlw_cast_vectorize(dlw_cast* cast, int64_t count) {
  if (count < DLW_STEP_BLOCK) return;
  for (int i = 0; i < cast->step_count; i++) dlw_step_vectorize(&cast->steps[i]);
}

static void run_step(const dlw_step* step, const uint8_t* in, uint8_t* out, size_t count) {
  const size_t bulk = step->simd != NULL ? count - count % DLW_STEP_BLOCK : 0;
  if (bulk > 0) step->simd(step, in, out, bulk);
  if (bulk == count) return;
  DLW_PORTABLE_STEPS[step->op](step, in + bulk * step->in_bytes, out + bulk * step->out_bytes,
                               count - bulk);
}

void dlw_cast_run(const dlw_cast* cast, dlw_bit_pointer from, dlw_bit_pointer to, int64_t count) {
  const bool unpacks = cast->from_bits < 8;
  const bool packs = cast->to_bits < 8;
  const int stages = unpacks + cast->step_count + packs;
  if (stages == 0) {
    dlw_copy_bits(from, to, count * cast->from_bits);
    return;
  }
  const int64_t piece = (stages == 1 ? DIRECT_ELEMENTS : TILE_ELEMENTS) / cast->parts;
  for (; count > 0; count -= piece) {
    const size_t length = (size_t)DLW_MIN(count, piece) * (size_t)cast->parts;
    const uint8_t* in = dlw_bit_pointer_byte(from);
    for (int stage = 0; stage < stages - packs; stage++) {
      uint8_t* out = stage == stages - 1 ? dlw_bit_pointer_byte(to) : tiles[stage % 2];
      if (unpacks && stage == 0) {
        dlw_unpack(from, cast->from_bits, cast->from_bits, cast->from_signed, out, length);
      } else {
        run_step(&cast->steps[stage - unpacks], in, out, length);
      }
      in = out;
    }
    if (packs) dlw_pack(in, to, cast->to_bits, cast->to_bits, length);
    from.bit += piece * cast->from_bits;
    to.bit += piece * cast->to_bits;
  }
}
