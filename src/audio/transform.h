// The Fourier transform of four real frames of any size, in n log n.
#ifndef DLW_SRC_AUDIO_TRANSFORM_H_
#define DLW_SRC_AUDIO_TRANSFORM_H_

#include "audio/kernels/fft.h"
#include "support/scratch.h"

typedef struct dlw_transform {
  size_t size;    ///< Of a frame.
  size_t points;  ///< Of the complex transform: half of an even size, and all of an odd one.
  size_t padded;  ///< Of the passes: `points`, or more if that has a factor above 5.
  dlw_complex* roots;
  dlw_complex* split_roots;
  dlw_complex* chirp;  ///< This and its spectrum serve Bluestein's method, where there is padding.
  dlw_complex* chirp_spectrum;
  dlw_complex_lanes* data;  ///< The input of each function below, which overwrites it.
  dlw_complex_lanes* spare;
} dlw_transform;

/// Not to be used if that leaves `scratch` failed.
dlw_transform dlw_transform_create(size_t size, dlw_scratch* scratch);

/// Where the caller writes `size` values for the two forward transforms.
static inline dlw_lanes* dlw_transform_frames(const dlw_transform* transform) {
  return (dlw_lanes*)transform->data;
}

// Results last until the next call.

/// The size / 2 + 1 bins.
const dlw_complex_lanes* dlw_transform_forward(const dlw_transform* transform);
/// Their squared magnitudes.
dlw_lanes* dlw_transform_powers(const dlw_transform* transform);
/// From the bins in `data` to the frames, times `size`.
const dlw_lanes* dlw_transform_inverse(const dlw_transform* transform);

#endif  // DLW_SRC_AUDIO_TRANSFORM_H_
