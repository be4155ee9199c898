// Work on the alpha of RGBA pixels. These kernels take four items at a time, so every buffer has
// room for a whole number of those.
#ifndef DLW_SRC_IMAGE_KERNELS_ALPHA_H_
#define DLW_SRC_IMAGE_KERNELS_ALPHA_H_

#include "kernels/kernel.h"

/// Lays `over` on `under`, within a level of Pillow's alpha_composite().
void dlw_alpha_composite(const uint8_t* over, uint8_t* under, size_t count);

/// Value i lies `fractions[i]` of the way from `in[starts[i]]` to the next.
void dlw_alpha_stretch(const float* in, const uint32_t* starts, const float* fractions, float* out,
                       size_t count);
/// Sets each pixel's alpha to the level `fraction` of the way from `upper` to `lower`, clamped. It
/// changes no pixel after the last.
void dlw_alpha_put(const float* upper, const float* lower, float fraction, uint8_t* pixels,
                   size_t count);

#endif  // DLW_SRC_IMAGE_KERNELS_ALPHA_H_
