// torchaudio's windowed sinc filter, run over sound that comes in pieces.
#ifndef DLW_SRC_AUDIO_RESAMPLER_H_
#define DLW_SRC_AUDIO_RESAMPLER_H_

#include "audio/kernels/polyphase.h"
#include "samples.h"

typedef struct dlw_resampler {
  dlw_polyphase filter;  ///< Equal rates have no taps.
  int32_t reach;         ///< How many of an output's taps lie before the last input up to it.
  int32_t block;         ///< The inputs that are taken at a time.
  int32_t width;
  double cutoff;  ///< Zero crossings for each input.
  bool is_kaiser;
  double beta;
  /// The last `taps` inputs, or zeros before the first, and then room for a block.
  float* line;
} dlw_resampler;

/// Checks the options, and sets all but the pointers.
dlw_status dlw_resampler_plan(const dlw_resample_options* options, dlw_resampler* out,
                              dlw_error* error);
/// How many floats dlw_resampler_start() needs.
int64_t dlw_resampler_floats(const dlw_resampler* resampler);
/// Works out the weights. `memory` is borrowed for as long as the resampler is used.
void dlw_resampler_start(dlw_resampler* resampler, float* memory);

/// The outputs that `received` inputs give, if no more follow or if more may.
int64_t dlw_resampler_count(const dlw_resampler* resampler, int64_t received, bool is_last);
/// Takes a row of `samples`, or none for NULL, after the `received` inputs that the line has seen.
/// Writes the outputs by which dlw_resampler_count() grows. `is_last` clears the line.
void dlw_resampler_feed(const dlw_resampler* resampler, int64_t received, const dlw_tensor* samples,
                        int64_t row, bool is_last, float* out);

#endif  // DLW_SRC_AUDIO_RESAMPLER_H_
