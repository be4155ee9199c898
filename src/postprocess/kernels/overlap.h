// How boxes overlap, in torchvision's arithmetic.
#ifndef DLW_SRC_POSTPROCESS_KERNELS_OVERLAP_H_
#define DLW_SRC_POSTPROCESS_KERNELS_OVERLAP_H_

#include "kernels/kernel.h"

typedef struct dlw_detection {
  double low[2], high[2];  ///< Each is x, then y.
  double score, label, index;
} dlw_detection;

typedef struct dlw_overlap_rule {
  double iou_threshold;
  bool class_agnostic;
  bool is_float32;  ///< Every step rounds to float32, which decides overlaps at the threshold.
} dlw_overlap_rule;

static inline double dlw_overlap_round(const dlw_overlap_rule* rule, double value) {
  return rule->is_float32 ? (float)value : value;
}

/// Whether the last of `count` detections overlaps one of the others by more than the threshold.
bool dlw_overlap_suppresses(const dlw_overlap_rule* rule, const dlw_detection* detections,
                            size_t count);

#endif  // DLW_SRC_POSTPROCESS_KERNELS_OVERLAP_H_
