// Four rows of floats, side by side in the lanes of vectors.
#ifndef DLW_SRC_AUDIO_KERNELS_LANES_H_
#define DLW_SRC_AUDIO_KERNELS_LANES_H_

#include "kernels/vector.h"

/// A vector in working memory, which need not be aligned for more than a float.
typedef float dlw_lanes __attribute__((vector_size(16), aligned(4), may_alias));

/// Lane j of `out[i]` is lane i of `in[j]`.
DLW_TEMPLATE void dlw_lanes_transpose(const dlw_floats in[DLW_LANES], dlw_floats out[DLW_LANES]) {
  const dlw_floats low01 = __builtin_shufflevector(in[0], in[1], 0, 4, 1, 5);
  const dlw_floats low23 = __builtin_shufflevector(in[2], in[3], 0, 4, 1, 5);
  const dlw_floats high01 = __builtin_shufflevector(in[0], in[1], 2, 6, 3, 7);
  const dlw_floats high23 = __builtin_shufflevector(in[2], in[3], 2, 6, 3, 7);
  out[0] = __builtin_shufflevector(low01, low23, 0, 1, 4, 5);
  out[1] = __builtin_shufflevector(low01, low23, 2, 3, 6, 7);
  out[2] = __builtin_shufflevector(high01, high23, 0, 1, 4, 5);
  out[3] = __builtin_shufflevector(high01, high23, 2, 3, 6, 7);
}

#endif  // DLW_SRC_AUDIO_KERNELS_LANES_H_
