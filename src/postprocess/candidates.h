// The boxes whose scores are high enough. They leave a heap best first, so those after a limit are
// never sorted.
#ifndef DLW_SRC_POSTPROCESS_CANDIDATES_H_
#define DLW_SRC_POSTPROCESS_CANDIDATES_H_

#include "postprocess/kernels/overlap.h"
#include "support/kernels/heap.h"

typedef struct dlw_candidates {
  dlw_tensor boxes;   ///< float64 [N, 4]
  dlw_tensor labels;  ///< int32 [N]
  double* scores;
  dlw_heap_entry* heap;  ///< In one block with `scores`.
  size_t count;          ///< Of the boxes on the heap.
  dlw_box_format format;
  dlw_overlap_rule rule;
} dlw_candidates;

/// Checks the two thresholds and the limit, once their defaults are filled in.
dlw_status dlw_candidates_check_options(const dlw_nms_options* options, dlw_error* error);

/// `boxes` is [N, 4] and `scores` [N, C]. `options` has its defaults filled in. `out` starts as
/// zeros, and goes to dlw_candidates_release() even on failure.
dlw_status dlw_candidates_gather(const dlw_tensor* boxes, const dlw_tensor* scores,
                                 const dlw_nms_options* options, dlw_candidates* out,
                                 dlw_error* error);
/// The same where each box has an `objectness`, which multiplies its score. It must be above the
/// threshold too, so the scores of most boxes are never read.
dlw_status dlw_candidates_gather_likely(const dlw_tensor* boxes, const dlw_tensor* scores,
                                        const double* objectness, const dlw_nms_options* options,
                                        dlw_candidates* out, dlw_error* error);
void dlw_candidates_release(dlw_candidates* candidates);

/// Takes the best of those that are left.
dlw_detection dlw_candidates_pop(dlw_candidates* candidates);
/// Fills the rows of `out` with the boxes that no better one suppresses, and cuts it down to those.
dlw_status dlw_candidates_suppress(dlw_candidates* candidates, dlw_tensor* out, dlw_error* error);

#endif  // DLW_SRC_POSTPROCESS_CANDIDATES_H_
