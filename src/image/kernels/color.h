// Changes of colour, one row at a time.
#ifndef DLW_SRC_IMAGE_KERNELS_COLOR_H_
#define DLW_SRC_IMAGE_KERNELS_COLOR_H_

#include "row.h"

enum { DLW_LUMA_GAIN_BITS = 7, DLW_CHROMA_GAIN_BITS = 13 };

/// What a step of Y, U or V adds to a colour, in fixed point.
typedef struct dlw_yuv_gains {
  int16_t black;  ///< The Y of black.
  int16_t luma, red_v, green_u, green_v, blue_u;
} dlw_yuv_gains;

/// Each U and V serves two pixels.
typedef struct dlw_yuv_row {
  const uint8_t *y, *u;
  const uint8_t* v;  ///< NULL if each V follows its U.
} dlw_yuv_row;

/// Gives DLW_RGBX_FORM.
void dlw_yuv_to_rgb(const dlw_yuv_gains* gains, dlw_yuv_row in, uint8_t* out, size_t count);
/// Lays pixels over an RGB colour, as Pillow's alpha_composite(). Gives DLW_RGBX_FORM.
void dlw_composite_row(dlw_pixel_form form, const uint8_t* background, const uint8_t* in,
                       uint8_t* out, size_t count);
/// Gives DLW_RGBX_FORM, whose X is the pixel's alpha or 255. With 4 bytes, `out` may be `in`.
void dlw_rgba_row(dlw_pixel_form form, bool has_alpha, const uint8_t* in, uint8_t* out,
                  size_t count);
/// Gives DLW_GREY_FORM, by Pillow's weights. `out` may be `in`.
void dlw_grey_row(dlw_pixel_form form, const uint8_t* in, uint8_t* out, size_t count);

#endif  // DLW_SRC_IMAGE_KERNELS_COLOR_H_
