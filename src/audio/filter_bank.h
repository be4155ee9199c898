// Triangular filters, evenly spaced on a mel scale.
#ifndef DLW_SRC_AUDIO_FILTER_BANK_H_
#define DLW_SRC_AUDIO_FILTER_BANK_H_

#include "audio/kernels/bands.h"
#include "support/scratch.h"

typedef enum dlw_band_scale {
  DLW_SCALE_HTK = 0,
  DLW_SCALE_SLANEY = 1,
  DLW_SCALE_KALDI = 2,  ///< Its triangles are straight in mels, and the others' in hertz.
} dlw_band_scale;

typedef struct dlw_filters {
  int64_t count;
  dlw_band_scale scale;
  bool has_equal_areas;
  double low_hertz, high_hertz;
  double bin_hertz;  ///< From one bin to the next.
} dlw_filters;

dlw_status dlw_filters_validate(const dlw_filters* filters, dlw_error* error);
/// Not to be used if that leaves `scratch` failed.
dlw_filter_bank dlw_filter_bank_create(const dlw_filters* filters, size_t bins,
                                       dlw_scratch* scratch);

#endif  // DLW_SRC_AUDIO_FILTER_BANK_H_
