// PyTorch's interpolate() on the last two axes of a tensor of any real dtype and any strides. It is
// part of post-processing, but a module of its own, as the processors bundle nothing else of that.
// Each function returns a row-major tensor in `out`, which the caller passes to
// dlw_tensor_release().
#ifndef DLW_SRC_POSTPROCESS_INTERPOLATE_H_
#define DLW_SRC_POSTPROCESS_INTERPOLATE_H_

#include "dlw/dlw.h"

typedef struct dlw_interpolate_options {
  int64_t width, height;
  bool is_cubic, align_corners, antialias;
} dlw_interpolate_options;

/// Bilinear or bicubic, as float32.
dlw_status dlw_interpolate(const dlw_tensor* tensor, const dlw_interpolate_options* options,
                           dlw_tensor* out, dlw_error* error);

/// The int32 argmax over C of the bilinear interpolation of [C, H, W] or [N, C, H, W]. It reads
/// neither `is_cubic` nor `antialias`.
dlw_status dlw_segment(const dlw_tensor* logits, const dlw_interpolate_options* options,
                       dlw_tensor* out, dlw_error* error);

/// The positions along `axis`, -2 or -1, that the legacy nearest mode takes, as int32.
dlw_status dlw_nearest_positions(const dlw_tensor* tensor, const dlw_interpolate_options* options,
                                 int32_t axis, dlw_tensor* out, dlw_error* error);

#endif  // DLW_SRC_POSTPROCESS_INTERPOLATE_H_
