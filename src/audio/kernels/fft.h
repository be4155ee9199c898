// Four Fourier transforms at once, one in each lane. Lanes never mix, so a loud frame's rounding
// cannot show in a silent one.
#ifndef DLW_SRC_AUDIO_KERNELS_FFT_H_
#define DLW_SRC_AUDIO_KERNELS_FFT_H_

#include "lanes.h"

typedef struct dlw_complex_lanes {
  dlw_lanes re, im;
} dlw_complex_lanes;

typedef struct dlw_complex {
  float re, im;
} dlw_complex;

/// The radices, in the order in which passes take them. The last pass needs no twiddle factors,
/// which saves the most at the greatest radix.
static inline size_t dlw_fft_radix_of(size_t size) {
  if (size % 2 == 0) return (size & 0x55555555 & -size) != 0 ? 4 : 2;  // any lone 2 comes first
  if (size % 3 == 0) return 3;
  return size % 5 == 0 ? 5 : 0;
}

/// Stockham's transform of a size whose factors are 2, 3 and 5. `roots[k]` is e^(-2 pi i k / size).
/// It goes back and forth between `data` and `spare`, and returns the one with the result.
dlw_complex_lanes* dlw_fft_passes(size_t size, const dlw_complex* roots, dlw_complex_lanes* data,
                                  dlw_complex_lanes* spare);

/// out = in * factors, or the conjugate of that. `out` may be `in`.
void dlw_fft_multiply(const dlw_complex_lanes* in, const dlw_complex* factors, bool conjugates,
                      dlw_complex_lanes* out, size_t count);

// A real transform of 2 * `half` values is a complex one of their pairs, and one of these steps.
// `roots[k]` is e^(-pi i k / half), up to k = half / 2.

/// From the pairs' transform to the `half` + 1 bins, or to their squared magnitudes.
void dlw_fft_split(const dlw_complex_lanes* in, const dlw_complex* roots, size_t half,
                   dlw_complex_lanes* out);
void dlw_fft_split_powers(const dlw_complex_lanes* in, const dlw_complex* roots, size_t half,
                          dlw_lanes* out);
/// From the bins to twice the conjugate of the pairs' transform.
void dlw_fft_join(const dlw_complex_lanes* in, const dlw_complex* roots, size_t half,
                  dlw_complex_lanes* out);

#endif  // DLW_SRC_AUDIO_KERNELS_FFT_H_
