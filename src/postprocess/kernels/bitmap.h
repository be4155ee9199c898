// A mask with a bit for each pixel, in which 64 pixels at a time are searched for edges.
#ifndef DLW_SRC_POSTPROCESS_KERNELS_BITMAP_H_
#define DLW_SRC_POSTPROCESS_KERNELS_BITMAP_H_

#include "kernels/kernel.h"

/// Pixel x of a row is its bit x. Every row ends in at least one clear bit, and there are clear
/// rows above and below, so each pixel has eight neighbours to read.
typedef struct dlw_bitmap {
  uint64_t* words;  ///< With DLW_BITMAP_MARGIN rows above, and as many below.
  size_t pitch;     ///< Words in a row.
  int32_t width, height;
} dlw_bitmap;

enum { DLW_BITMAP_MARGIN = 2 };

static inline uint64_t* dlw_bitmap_row(const dlw_bitmap* bitmap, int32_t y) {
  return bitmap->words + (size_t)((int64_t)y + DLW_BITMAP_MARGIN) * bitmap->pitch;
}

/// Sets the pixels of a clear row whose `bytes` are not 0.
void dlw_bitmap_pack(const dlw_bitmap* bitmap, int32_t y, const uint8_t* bytes);

/// A run is a stretch of set pixels in a row, from `start` up to `end`.
typedef struct dlw_run {
  int32_t start, end;
} dlw_run;

size_t dlw_bitmap_count_runs(const dlw_bitmap* bitmap);
/// Writes a row's runs from left to right, and returns their number.
size_t dlw_bitmap_find_runs(const dlw_bitmap* bitmap, int32_t y, dlw_run* out);

#endif  // DLW_SRC_POSTPROCESS_KERNELS_BITMAP_H_
