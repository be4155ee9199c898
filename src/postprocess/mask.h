// From a tensor to a bitmap.
#ifndef DLW_SRC_POSTPROCESS_MASK_H_
#define DLW_SRC_POSTPROCESS_MASK_H_

#include "dlw/dlw.h"
#include "postprocess/kernels/bitmap.h"

/// A borrowed [H, W] view of a tensor that has the shape of a mask.
dlw_status dlw_mask_view(const dlw_tensor* tensor, const char* name, dlw_tensor* out,
                         dlw_error* error);

/// With every pixel clear. The caller passes `out->words` to free().
dlw_status dlw_bitmap_create(int32_t width, int32_t height, dlw_bitmap* out, dlw_error* error);
/// The places of a mask that are not 0. The caller passes `out->words` to free().
dlw_status dlw_bitmap_from_mask(const dlw_tensor* mask, dlw_bitmap* out, dlw_error* error);

#endif  // DLW_SRC_POSTPROCESS_MASK_H_
