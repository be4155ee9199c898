#include "candidates.h"

#include <math.h>
#include <stdlib.h>

#include "argmax.h"
#include "checks.h"
#include "records.h"

dlw_status dlw_candidates_check_options(const dlw_nms_options* options, dlw_error* error) {
  DLW_TRY(dlw_number_check(options->score_threshold, "scoreThreshold", error));
  DLW_TRY(dlw_number_check(options->iou_threshold, "iouThreshold", error));
  return dlw_count_check(options->limit, "limit", error);
}

/// Everything but the scores, the labels and the heap's entries.
static dlw_status open_candidates(const dlw_tensor* boxes, const dlw_nms_options* options,
                                  dlw_candidates* out, dlw_error* error) {
  const int64_t count = boxes->shape[0];
  if (count > INT32_MAX) {
    return DLW_FAIL(error, DLW_NO_MEMORY, "%" PRId64 " boxes are more than 2^31 - 1", count);
  }
  out->format = options->format;
  out->rule = (dlw_overlap_rule){.iou_threshold = options->iou_threshold,
                                 .class_agnostic = options->class_agnostic,
                                 .is_float32 = dlw_dtype_fits_float32(boxes->dtype)};
  void* block;
  DLW_TRY(dlw_tensor_to(boxes, DLW_FLOAT64, false, &out->boxes, error));
  DLW_TRY(dlw_allocate(count * (int64_t)(sizeof(double) + sizeof(dlw_heap_entry)), &block, error));
  out->scores = block;
  out->heap = (dlw_heap_entry*)(out->scores + count);
  return DLW_OK;
}

static void build_heap(dlw_candidates* candidates, double score_threshold) {
  for (int32_t i = 0; i < candidates->boxes.shape[0]; i++) {
    // Inverting both fields brings the best score, and then the first index, to the root.
    const double score = candidates->scores[i];
    if (score > score_threshold)
      candidates->heap[candidates->count++] = (dlw_heap_entry){~dlw_key_of(score), ~i};
  }
  dlw_heap_build(candidates->heap, candidates->count);
}

dlw_status dlw_candidates_gather(const dlw_tensor* boxes, const dlw_tensor* scores,
                                 const dlw_nms_options* options, dlw_candidates* out,
                                 dlw_error* error) {
  DLW_TRY(open_candidates(boxes, options, out, error));
  DLW_TRY(dlw_find_best(scores, 1, DLW_GREATEST, out->scores, &out->labels, error));
  build_heap(out, options->score_threshold);
  return DLW_OK;
}

dlw_status dlw_candidates_gather_likely(const dlw_tensor* boxes, const dlw_tensor* scores,
                                        const double* objectness, const dlw_nms_options* options,
                                        dlw_candidates* out, dlw_error* error) {
  DLW_TRY(open_candidates(boxes, options, out, error));
  DLW_TRY(dlw_tensor_empty(boxes->shape, NULL, 1, DLW_INT32, &out->labels, error));
  const int64_t count = boxes->shape[0];
  for (int64_t first = 0, end = 0; first < count; first = ++end) {
    while (end < count && objectness[end] > options->score_threshold) end++;
    if (end < count) out->scores[end] = -INFINITY;
    if (end == first) continue;
    dlw_tensor run = *scores, labels;
    (void)dlw_tensor_slice(&run, &(dlw_slice){first, end, 1, false}, 1, NULL);
    DLW_TRY(dlw_find_best(&run, 1, DLW_GREATEST, out->scores + first, &labels, error));
    memcpy((int32_t*)dlw_elements_of(&out->labels) + first, dlw_elements_of(&labels),
           (size_t)(end - first) * sizeof(int32_t));
    dlw_tensor_release(&labels);
    for (int64_t i = first; i < end; i++)
      out->scores[i] = dlw_round_like(scores, out->scores[i] * objectness[i]);
  }
  build_heap(out, options->score_threshold);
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
    if (!dlw_overlap_is_suppressed(&candidates->rule, &kept))
      dlw_overlap_keep(&candidates->rule, &kept);
  }
  out->shape[0] = kept.count;
  free(nodes);
  return DLW_OK;
}
