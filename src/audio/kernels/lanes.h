// Four rows of floats, side by side in the lanes of vectors.
#ifndef DLW_SRC_AUDIO_KERNELS_LANES_H_
#define DLW_SRC_AUDIO_KERNELS_LANES_H_

#include "kernels/vector.h"

/// A vector in working memory, which need not be aligned for more than a float.
typedef float dlw_lanes __attribute__((vector_size(16), aligned(4), may_alias));

#endif  // DLW_SRC_AUDIO_KERNELS_LANES_H_
