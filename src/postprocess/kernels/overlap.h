// How boxes overlap, in torchvision's arithmetic.
#ifndef DLW_SRC_POSTPROCESS_KERNELS_OVERLAP_H_
#define DLW_SRC_POSTPROCESS_KERNELS_OVERLAP_H_

#include "dlw/postprocess.h"
#include "kernels/kernel.h"

typedef struct dlw_overlap_rule {
  double iou_threshold;
  bool class_agnostic;
  bool is_float32;  ///< Every step rounds to float32, which decides overlaps at the threshold.
  /// Unless it is NULL, this takes the place of the IoU, for boxes that meet. They go by number.
  bool (*are_too_close)(const void* context, size_t kept, size_t offered);
  const void* context;
} dlw_overlap_rule;

static inline double dlw_overlap_round(const dlw_overlap_rule* rule, double value) {
  return rule->is_float32 ? (float)value : value;
}

/// A kept box's place in a tree, which lets a search pass over the boxes that are far away.
typedef struct dlw_overlap_node {
  double low[2], high[2];  ///< Around its own box and all those below it.
  uint32_t children[2];    ///< A link is a box's number plus 1, or 0 for none.
} dlw_overlap_node;

/// Each label has a tree, which it shares only if there are more labels than this.
enum { DLW_OVERLAP_TREES = 256 };

/// The boxes that stay. It starts with `count` and `roots` at 0.
typedef struct dlw_kept_boxes {
  dlw_detection* boxes;
  dlw_overlap_node* nodes;  ///< One for each box.
  uint32_t count;
  uint32_t roots[DLW_OVERLAP_TREES];
} dlw_kept_boxes;

/// Whether a kept box overlaps `boxes[count]` by more than the threshold.
bool dlw_overlap_is_suppressed(const dlw_overlap_rule* rule, const dlw_kept_boxes* kept);
/// Keeps `boxes[count]`.
void dlw_overlap_keep(const dlw_overlap_rule* rule, dlw_kept_boxes* kept);

#endif  // DLW_SRC_POSTPROCESS_KERNELS_OVERLAP_H_
