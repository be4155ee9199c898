// Pillow's bicubic resize() with a reducing_gap of 2.
#ifndef DLW_SRC_PROCESSORS_THUMBNAIL_H_
#define DLW_SRC_PROCESSORS_THUMBNAIL_H_

#include "dlw/dlw.h"
#include "elements.h"
#include "processors/kernels/page.h"

/// Of a row-major uint8 [height, width, channels].
static inline dlw_page dlw_page_of(const dlw_tensor* image) {
  return (dlw_page){dlw_first_element(image), (size_t)image->shape[0], (size_t)image->shape[1],
                    (size_t)image->shape[2]};
}

/// Reduces `image` by whole factors until it is under four times the size of `target`, which
/// is not empty, and resizes that into it.
dlw_status dlw_page_thumbnail(const dlw_page* image, const dlw_page* target, dlw_error* error);

#endif  // DLW_SRC_PROCESSORS_THUMBNAIL_H_
