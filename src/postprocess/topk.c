#include <stdlib.h>

#include "dlw/postprocess.h"
#include "kernels/bits.h"
#include "lines.h"
#include "records.h"
#include "support/kernels/heap.h"

/// Writes the heap of the line that was read last into its row of each result.
static void write_line(const dlw_lines* lines, dlw_heap_entry* heap, size_t k,
                       const dlw_tensor out[2]) {
  const dlw_tensor* view = &lines->view;
  const int64_t bits = view->dtype.bits;
  const int64_t start = dlw_tensor_position(view, view->ndim - 1, (int64_t)lines->line);
  const dlw_heap_entry* sorted = dlw_heap_sort(heap, heap + k, k);
  for (size_t rank = 0; rank < k; rank++) {
    const size_t at = lines->line * k + rank;
    const int32_t index = sorted[rank].index;
    ((int32_t*)out[1].storage->data)[at] = index;
    const int64_t position = start + index * view->strides[view->ndim - 1];
    dlw_copy_bits((dlw_bit_pointer){view->storage->data, position * bits},
                  (dlw_bit_pointer){out[0].storage->data, (int64_t)at * bits}, bits);
  }
}

static dlw_status fill(dlw_lines* lines, int64_t k, dlw_ranking ranking, const dlw_tensor out[2],
                       dlw_error* error) {
  void* heap;  // and as much again, for sorting it
  DLW_TRY(dlw_allocate(2 * k * (int64_t)sizeof(dlw_heap_entry), &heap, error));
  dlw_best best = {heap, (size_t)k, ranking, 0};
  while (dlw_lines_next(lines)) {
    if (lines->start == 0) best.count = 0;
    dlw_best_offer(&best, &lines->piece, lines->start, NULL);
    const bool is_last = lines->start + lines->piece.count == (size_t)lines->length;
    if (is_last) write_line(lines, heap, (size_t)k, out);
  }
  free(heap);
  return DLW_OK;
}

dlw_status dlw_scores_topk(const dlw_tensor* scores, int64_t k, const dlw_topk_options* options,
                           dlw_tensor* values, dlw_tensor* indices, dlw_error* error) {
  DLW_REQUIRE(scores);
  DLW_REQUIRE(values);
  DLW_REQUIRE(indices);
  const dlw_ranking ranking = options != NULL && options->smallest ? DLW_RANKING_LEAST_NAN_LAST
                                                                   : DLW_RANKING_GREATEST_NAN_FIRST;
  dlw_lines lines;
  DLW_TRY(dlw_axis_resolve(-1, scores->ndim, &lines.axis, error));
  DLW_TRY(dlw_lines_open(scores, -1, &lines, error));
  if (k < 0 || k > lines.length) {
    return DLW_FAIL(error, k < 0 ? DLW_INVALID : DLW_RANGE,
                    "k is %" PRId64 ", but must be from 0 to %" PRId64
                    ", the size of the last axis",
                    k, lines.length);
  }
  int64_t shape[DLW_MAX_NDIM];
  memcpy(shape, scores->shape, sizeof shape);
  shape[lines.axis] = k;
  dlw_tensor results[2] = {0};
  dlw_status status = dlw_tensor_empty(shape, NULL, scores->ndim, scores->dtype, results, error);
  if (status == DLW_OK) {
    status = dlw_tensor_empty(shape, NULL, scores->ndim, DLW_INT32, results + 1, error);
  }
  if (status == DLW_OK && dlw_tensor_numel(results) > 0) {
    status = fill(&lines, k, ranking, results, error);
  }
  dlw_hand_over(status, &results[0], values);
  return dlw_hand_over(status, &results[1], indices);
}
