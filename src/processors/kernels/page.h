// The loops that Nougat needs for a page. Images are row-major uint8, with interleaved channels.
#ifndef DLW_SRC_PROCESSORS_KERNELS_PAGE_H_
#define DLW_SRC_PROCESSORS_KERNELS_PAGE_H_

#include "kernels/kernel.h"

enum { DLW_PILLOW_BITS = 22 };

typedef struct dlw_page {
  uint8_t* levels;
  size_t height, width, channels;
} dlw_page;

/// Lowers each of `rows` and `columns` to the darkest grey in it, and returns the lightest of all.
/// Three channels become grey as in torchvision.
uint8_t dlw_page_darkest(const dlw_page* page, uint8_t* rows, uint8_t* columns);

/// Pillow's reduce(): the mean of each block of `across` by `down` pixels, or of what is left of
/// it.
void dlw_page_reduce(const dlw_page* page, size_t across, size_t down, uint8_t* out);

/// A weighted sum of `count` lines for each of `length` positions, as in Pillow's resize().
typedef struct dlw_line_sum {
  const int32_t* weights;  ///< With DLW_PILLOW_BITS bits of fraction.
  size_t count, line_stride;
  size_t length, channels, in_stride, out_stride;  ///< Of the positions, which are whole pixels.
} dlw_line_sum;

void dlw_page_sum_lines(const uint8_t* in, const dlw_line_sum* sum, uint8_t* out);

#endif  // DLW_SRC_PROCESSORS_KERNELS_PAGE_H_
