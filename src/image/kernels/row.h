// A row of 8-bit pixels, as the image kernels pass it on.
#ifndef DLW_SRC_IMAGE_KERNELS_ROW_H_
#define DLW_SRC_IMAGE_KERNELS_ROW_H_

#include "dlw/image.h"
#include "kernels/kernel.h"

enum {
  DLW_RGB_CHANNELS = 3,
  /// Unlike other kernels, these may read and write this many bytes past the end of a row.
  DLW_ROW_SLACK = 64,
};

typedef struct dlw_pixel_form {
  uint8_t pitch;                    ///< Bytes in a pixel. Alpha, if there is any, is the last.
  uint8_t order[DLW_MAX_CHANNELS];  ///< The bytes that hold red, green, blue and alpha.
} dlw_pixel_form;

#define DLW_GREY_FORM ((dlw_pixel_form){1, {0, 0, 0}})
#define DLW_RGBX_FORM ((dlw_pixel_form){4, {0, 1, 2, 3}})

static inline uint8_t dlw_clamp_level(int64_t value) {
  return (uint8_t)DLW_MIN(DLW_MAX(value, 0), UINT8_MAX);
}

#if DLW_SIMD
/// Swizzle indices that widen bytes `first` and `second` to the 16-bit halves of a 32-bit lane.
#define DLW_PICK_PAIR(first, second) (int32_t)(0x80008000U | (first) | (second) << 16)

/// Each channel of a pixel beside that of the next, for the dot product with their two weights.
DLW_TEMPLATE v128_t dlw_neighbour_picks(uint32_t pitch) {
  return wasm_i32x4_make(DLW_PICK_PAIR(0, pitch), DLW_PICK_PAIR(1, pitch + 1),
                         DLW_PICK_PAIR(2, pitch + 2), DLW_PICK_PAIR(3, pitch + 3));
}
#endif

#endif  // DLW_SRC_IMAGE_KERNELS_ROW_H_
