#include "candidates.h"

#include <stdlib.h>

#include "argmax.h"
#include "checks.h"
#include "records.h"

dlw_status dlw_candidates_gather(const dlw_tensor* boxes, const dlw_tensor* scores,
                                 const double* factors, const dlw_nms_options* options,
                                 dlw_candidates* out, dlw_error* error) {
  const int64_t count = boxes->shape[0];
  if (count > INT32_MAX) {
    return DLW_FAIL(error, DLW_NO_MEMORY, "%" PRId64 " boxes are more than 2^31 - 1", count);
  }
  out->format = options->format;
  out->rule = (dlw_overlap_rule){options->iou_threshold, options->class_agnostic,
                                 dlw_dtype_fits_float32(boxes->dtype)};
  void* block;
  DLW_TRY(dlw_tensor_to(boxes, DLW_FLOAT64, false, &out->boxes, error));
  DLW_TRY(dlw_allocate(count * (int64_t)(sizeof(double) + sizeof(dlw_heap_entry)), &block, error));
  out->scores = block;
  out->heap = (dlw_heap_entry*)(out->scores + count);
  DLW_TRY(dlw_find_best(scores, 1, DLW_GREATEST, out->scores, &out->labels, error));
  for (int32_t i = 0; i < count; i++) {
    if (factors != NULL) out->scores[i] = dlw_round_like(scores, out->scores[i] * factors[i]);
    // Inverting both fields brings the best score, and then the first index, to the root.
    if (out->scores[i] > options->score_threshold)
      out->heap[out->count++] = (dlw_heap_entry){~dlw_key_of(out->scores[i]), ~i};
  }
  dlw_heap_build(out->heap, out->count);
  return DLW_OK;
}

void dlw_candidates_release(dlw_candidates* candidates) {
  dlw_tensor_release(&candidates->boxes);
  dlw_tensor_release(&candidates->labels);
  free(candidates->scores);
}

dlw_detection dlw_candidates_pop(dlw_candidates* candidates) {
  const int32_t index = ~dlw_heap_pop(candidates->heap, candidates->count--);
  const double* box = (const double*)dlw_elements_of(&candidates->boxes) + (size_t)index * 4;
  const int32_t* labels = dlw_elements_of(&candidates->labels);
  dlw_detection out = {
      {box[0], box[1]}, {box[2], box[3]}, candidates->scores[index], labels[index], index};
  for (int i = 0; i < 2 && candidates->format == DLW_BOX_FORMAT_CXCYWH; i++) {
    out.low[i] = dlw_overlap_round(&candidates->rule, box[i] - box[2 + i] / 2);
    out.high[i] = dlw_overlap_round(&candidates->rule, box[i] + box[2 + i] / 2);
  }
  return out;
}

dlw_status dlw_candidates_suppress(dlw_candidates* candidates, dlw_tensor* out, dlw_error* error) {
  void* nodes;
  DLW_TRY(dlw_allocate(out->shape[0] * (int64_t)sizeof(dlw_overlap_node), &nodes, error));
  dlw_kept_boxes kept = {.boxes = dlw_elements_of(out), .nodes = nodes};
  while (candidates->count > 0 && kept.count < out->shape[0]) {
    kept.boxes[kept.count] = dlw_candidates_pop(candidates);
    dlw_overlap_offer(&candidates->rule, &kept);
  }
  out->shape[0] = kept.count;
  free(nodes);
  return DLW_OK;
}
