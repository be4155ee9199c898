// Between pixels of 2 to 4 channels and one plane per channel. Each output vector is the OR of a
// byte shuffle of each input vector, so one kernel serves both directions and every element size.
#include "plane.h"

#if DLW_SIMD

enum { MIN_PIXELS = 32 };

typedef struct vectors {
  ptrdiff_t apart;  ///< From one vector of a group to the next.
  size_t advance;   ///< From one group to the next.
} vectors;

DLW_TEMPLATE void shuffle_groups_of(size_t inputs, const dlw_plane* plane, const uint8_t* in,
                                    vectors from, uint8_t* out, vectors to, size_t outputs,
                                    size_t groups) {
  // One output at a time keeps its shuffles in registers, and one piece keeps the input in cache.
  enum { PIECE_GROUPS = 64 };
  for (size_t first = 0; first < groups; first += PIECE_GROUPS) {
    for (size_t output = 0; output < outputs; output++) {
      v128_t picks[4];
      DLW_UNROLL
      for (size_t i = 0; i < inputs; i++) picks[i] = wasm_v128_load(plane->picks[output][i]);
      const uint8_t* source = in + first * from.advance;
      uint8_t* target = DLW_STRIDE(out, output, to.apart) + first * to.advance;
      for (size_t left = DLW_MIN(groups - first, PIECE_GROUPS); left > 0; left--) {
        v128_t result = wasm_i32x4_splat(0);
        DLW_UNROLL
        for (size_t i = 0; i < inputs; i++) {
          const v128_t x = wasm_v128_load(DLW_STRIDE(source, i, from.apart));
          result = wasm_v128_or(result, wasm_i8x16_swizzle(x, picks[i]));
        }
        wasm_v128_store(target, result);
        source += from.advance;
        target += to.advance;
      }
    }
  }
}

static void shuffle_groups(size_t inputs, const dlw_plane* plane, const uint8_t* in, vectors from,
                           uint8_t* out, vectors to, size_t outputs, size_t groups) {
  if (inputs == 2) shuffle_groups_of(2, plane, in, from, out, to, outputs, groups);
  if (inputs == 3) shuffle_groups_of(3, plane, in, from, out, to, outputs, groups);
  if (inputs == 4) shuffle_groups_of(4, plane, in, from, out, to, outputs, groups);
}

/// Rows are channels. A pixel may have more of them than are taken, as RGBA has for RGB.
static void deinterleave(const dlw_plane* plane, const uint8_t* in, uint8_t* out) {
  const size_t pitch = (size_t)plane->in_column / plane->size;
  const size_t lanes = 16 / plane->size;
  // The channels that are not taken may lie outside the storage at the last pixel.
  const size_t groups = (plane->columns - (pitch > plane->rows)) / lanes;
  shuffle_groups(pitch, plane, in, (vectors){16, 16 * pitch}, out, (vectors){plane->out_row, 16},
                 plane->rows, groups);
  dlw_plane rest = *plane;
  rest.columns -= groups * lanes;
  if (rest.columns > 0) dlw_plane_copy(&rest, in + groups * 16 * pitch, out + groups * 16);
}

/// Columns are channels.
static void interleave(const dlw_plane* plane, const uint8_t* in, uint8_t* out) {
  const size_t pitch = plane->columns;
  const size_t lanes = 16 / plane->size;
  const size_t groups = plane->rows / lanes;
  shuffle_groups(pitch, plane, in, (vectors){plane->in_column, 16}, out, (vectors){16, 16 * pitch},
                 pitch, groups);
  dlw_plane rest = *plane;
  rest.rows -= groups * lanes;
  if (rest.rows > 0) dlw_plane_copy(&rest, in + groups * 16, out + groups * 16 * pitch);
}

static void tabulate_picks(dlw_plane* plane, size_t pitch, bool to_planes) {
  memset(plane->picks, 0xff, sizeof plane->picks);  // an index past 15 picks 0
  for (size_t byte = 0; byte < 16 * pitch; byte++) {
    const size_t element = byte / plane->size;
    const size_t channel = element % pitch;
    const size_t in_plane = element / pitch * plane->size + byte % plane->size;
    if (to_planes) {
      plane->picks[channel][byte / 16][in_plane] = (uint8_t)(byte % 16);
    } else {
      plane->picks[byte / 16][channel][byte % 16] = (uint8_t)in_plane;
    }
  }
}

dlw_plane_kernel* dlw_plane_choose_interleave(dlw_plane* plane) {
  const ptrdiff_t size = (ptrdiff_t)plane->size;
  if (size != 1 && size != 2 && size != 4) return NULL;
  const bool channels_adjacent = plane->rows == 1 || plane->in_row == size;
  for (size_t pitch = 2; pitch <= 4; pitch++) {
    const ptrdiff_t pixel = (ptrdiff_t)pitch * size;
    if (channels_adjacent && plane->in_column == pixel && plane->rows <= pitch &&
        plane->columns >= MIN_PIXELS) {
      tabulate_picks(plane, pitch, true);
      return deinterleave;
    }
    if (plane->in_row == size && plane->out_row == pixel && plane->columns == pitch &&
        plane->rows >= MIN_PIXELS) {
      tabulate_picks(plane, pitch, false);
      return interleave;
    }
  }
  return NULL;
}

#else

dlw_plane_kernel* dlw_plane_choose_interleave(dlw_plane* plane) {
  (void)plane;
  return NULL;
}

#endif
