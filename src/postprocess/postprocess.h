// From a model's output to an answer. Inputs have any real dtype and any strides. Each function
// returns a row-major tensor in `out`, which the caller passes to dlw_tensor_release().
#ifndef DLW_SRC_POSTPROCESS_POSTPROCESS_H_
#define DLW_SRC_POSTPROCESS_POSTPROCESS_H_

#include "dlw/dlw.h"
#include "postprocess/kernels/scan.h"

/// NumPy's argmax, as int32. Unless `values` is NULL, it gets the greatest value of each line.
dlw_status dlw_argmax(const dlw_tensor* tensor, int64_t axis, double* values, dlw_tensor* out,
                      dlw_error* error);
/// The `k` greatest along the last axis, in argmax's order. `out` is values, then int32 indices.
dlw_status dlw_topk(const dlw_tensor* tensor, int64_t k, dlw_tensor out[2], dlw_error* error);

dlw_status dlw_softmax(const dlw_tensor* tensor, int64_t axis, dlw_tensor* out, dlw_error* error);
dlw_status dlw_sigmoid(const dlw_tensor* tensor, dlw_tensor* out, dlw_error* error);

/// The least and the greatest value but NaN. Both are NaN if there is none.
dlw_status dlw_minmax(const dlw_tensor* tensor, double out[2], dlw_error* error);
/// Whether each element is above `bar`, as bool, uint1 or uint8.
dlw_status dlw_threshold(const dlw_tensor* tensor, const dlw_exact* bar, DLDataType dtype,
                         dlw_tensor* out, dlw_error* error);

typedef enum dlw_box_format { DLW_BOX_FORMAT_XYXY, DLW_BOX_FORMAT_CXCYWH } dlw_box_format;

typedef struct dlw_nms_options {
  dlw_box_format format;
  double score_threshold, iou_threshold;
  int64_t limit;
  bool class_agnostic;
} dlw_nms_options;

/// torchvision's non-maximum suppression of [N, 4] boxes by [N] or [N, C] scores. `out` is float64,
/// with a row for each box that stays, best first: x1, y1, x2, y2, score, label, index.
dlw_status dlw_nms(const dlw_tensor* boxes, const dlw_tensor* scores,
                   const dlw_nms_options* options, dlw_tensor* out, dlw_error* error);

#endif  // DLW_SRC_POSTPROCESS_POSTPROCESS_H_
