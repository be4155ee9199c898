// Boxes leave a heap best first, so those after the limit are never sorted.
#include <stdlib.h>

#include "core/reals.h"
#include "postprocess.h"
#include "postprocess/kernels/overlap.h"
#include "support/kernels/heap.h"

/// What is known of every box.
typedef struct candidates {
  dlw_tensor boxes;   ///< float64 [N, 4]
  dlw_tensor labels;  ///< int32 [N]
  double* scores;
  dlw_heap_entry* heap;  ///< In one block with `scores`.
  size_t count;          ///< Of the boxes on the heap.
  void* nodes;           ///< A dlw_overlap_node for each box that may stay.
} candidates;

/// The caller releases `out`, even on failure.
static dlw_status gather(const dlw_tensor* boxes, const dlw_tensor* scores, double threshold,
                         candidates* out, dlw_error* error) {
  const int64_t count = boxes->shape[0];
  dlw_tensor by_class = *scores;
  if (scores->ndim == 1) (void)dlw_tensor_unsqueeze(&by_class, 1, NULL);
  void* block;
  DLW_TRY(dlw_tensor_to(boxes, DLW_FLOAT64, false, &out->boxes, error));
  DLW_TRY(dlw_allocate(count * (int64_t)(sizeof(double) + sizeof(dlw_heap_entry)), &block, error));
  out->scores = block;
  out->heap = (dlw_heap_entry*)(out->scores + count);
  DLW_TRY(dlw_argmax(&by_class, 1, out->scores, &out->labels, error));
  for (int32_t i = 0; i < count; i++) {
    // Inverting both fields brings the best score, and then the first index, to the root.
    if (out->scores[i] > threshold)
      out->heap[out->count++] = (dlw_heap_entry){~dlw_key_of(out->scores[i]), ~i};
  }
  dlw_heap_build(out->heap, out->count);
  return DLW_OK;
}

/// For as many boxes as may stay.
static dlw_status make_room(candidates* all, int64_t limit, dlw_tensor* out, dlw_error* error) {
  const int64_t shape[] = {DLW_MIN((int64_t)all->count, limit),
                           sizeof(dlw_detection) / sizeof(double)};
  DLW_TRY(dlw_allocate(shape[0] * (int64_t)sizeof(dlw_overlap_node), &all->nodes, error));
  return dlw_tensor_empty(shape, NULL, 2, DLW_FLOAT64, out, error);
}

/// Fills the rows of `out`, and cuts it down to those that it filled.
static void suppress(candidates* all, const dlw_overlap_rule* rule, dlw_box_format format,
                     dlw_tensor* out) {
  dlw_kept_boxes kept = {.boxes = (dlw_detection*)out->storage->data, .nodes = all->nodes};
  while (all->count > 0 && kept.count < out->shape[0]) {
    const int32_t index = ~dlw_heap_pop(all->heap, all->count--);
    const double* box = (const double*)all->boxes.storage->data + (size_t)index * 4;
    dlw_detection* next = kept.boxes + kept.count;
    for (int i = 0; i < 2; i++) {
      const bool is_centred = format == DLW_BOX_FORMAT_CXCYWH;
      next->low[i] = is_centred ? dlw_overlap_round(rule, box[i] - box[2 + i] / 2) : box[i];
      next->high[i] = is_centred ? dlw_overlap_round(rule, box[i] + box[2 + i] / 2) : box[2 + i];
    }
    next->score = all->scores[index];
    next->label = ((const int32_t*)all->labels.storage->data)[index];
    next->index = index;
    dlw_overlap_offer(rule, &kept);
  }
  out->shape[0] = kept.count;
}

dlw_status dlw_nms(const dlw_tensor* boxes, const dlw_tensor* scores,
                   const dlw_nms_options* options, dlw_tensor* out, dlw_error* error) {
  if (boxes->ndim != 2 || boxes->shape[1] != 4 || scores->ndim < 1 || scores->ndim > 2 ||
      scores->shape[0] != boxes->shape[0]) {
    return DLW_FAIL(error, DLW_INVALID,
                    "boxes must be [N, 4] and scores [N] or [N, C], not %s and %s",
                    dlw_list_format(boxes->shape, boxes->ndim).text,
                    dlw_list_format(scores->shape, scores->ndim).text);
  }
  if (options->limit < 0) {
    return DLW_FAIL(error, DLW_INVALID, "limit %" PRId64 " is negative", options->limit);
  }
  candidates all = {0};
  dlw_status status = gather(boxes, scores, options->score_threshold, &all, error);
  if (status == DLW_OK) status = make_room(&all, options->limit, out, error);
  const dlw_overlap_rule rule = {options->iou_threshold, options->class_agnostic,
                                 dlw_dtype_fits_float32(boxes->dtype)};
  if (status == DLW_OK) suppress(&all, &rule, options->format, out);
  dlw_tensor_release(&all.boxes);
  dlw_tensor_release(&all.labels);
  free(all.scores);
  free(all.nodes);
  return status;
}
