// The inner loop of resampling. Each output is the dot product of some inputs with a row of
// weights, which is chosen by the output's phase: how far it lies past an input.
#ifndef DLW_SRC_AUDIO_KERNELS_POLYPHASE_H_
#define DLW_SRC_AUDIO_KERNELS_POLYPHASE_H_

#include "kernels/kernel.h"

typedef struct dlw_polyphase {
  int32_t from, to;  ///< With no common factor. Phases count in steps of 1 / `to`.
  int32_t taps;      ///< The length of a row, a multiple of 4.
  /// If there are fewer rows than phases, one more follows them, and outputs blend two neighbours.
  int32_t rows;
  const float* weights;
} dlw_polyphase;

/// The first output has `phase`, and its inputs start at `in`. An output's bits do not depend on
/// where in a run it lies.
void dlw_polyphase_run(const dlw_polyphase* filter, const float* in, int32_t phase, float* out,
                       size_t count);

#endif  // DLW_SRC_AUDIO_KERNELS_POLYPHASE_H_
