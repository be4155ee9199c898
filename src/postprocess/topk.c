#include <stdlib.h>

#include "lines.h"
#include "postprocess.h"
#include "postprocess/kernels/heap.h"
#include "postprocess/kernels/pick.h"

static void fill(dlw_lines* lines, size_t k, dlw_entry* heap, const dlw_tensor out[2]) {
  const dlw_tensor* view = &lines->view;
  while (dlw_lines_next(lines)) {
    dlw_heap_offer(heap, k, &lines->piece, lines->start);
    if (lines->start + lines->piece.count < (size_t)lines->length) continue;
    int32_t* indices = (int32_t*)out[1].storage->data + lines->line * k;
    for (size_t left = k; left > 0; left--) indices[left - 1] = dlw_heap_pop(heap, left);
    const int64_t distance = dlw_tensor_distance(view, view->ndim - 1, (int64_t)lines->line);
    dlw_pick(view, view->offset + distance, indices, k, &out[0], (int64_t)lines->line * (int64_t)k);
  }
}

dlw_status dlw_topk(const dlw_tensor* tensor, int64_t k, dlw_tensor out[2], dlw_error* error) {
  dlw_lines lines;
  DLW_TRY(dlw_axis_resolve(-1, tensor->ndim, &lines.axis, error));
  DLW_TRY(dlw_lines_open(tensor, -1, &lines, error));
  if (k < 0 || k > lines.length) {
    return DLW_FAIL(error, k < 0 ? DLW_INVALID : DLW_RANGE,
                    "k is %" PRId64 ", but must be from 0 to %" PRId64
                    ", the size of the last axis",
                    k, lines.length);
  }
  int64_t shape[DLW_MAX_NDIM];
  memcpy(shape, tensor->shape, sizeof shape);
  shape[lines.axis] = k;
  dlw_tensor results[2] = {0};
  void* heap = NULL;
  dlw_status status = dlw_tensor_empty(shape, NULL, tensor->ndim, tensor->dtype, results, error);
  if (status == DLW_OK) {
    status = dlw_tensor_empty(shape, NULL, tensor->ndim, DLW_INT32, results + 1, error);
  }
  if (status == DLW_OK && dlw_tensor_numel(results) > 0) {
    status = dlw_allocate(k * (int64_t)sizeof(dlw_entry), &heap, error);
    if (status == DLW_OK) fill(&lines, (size_t)k, heap, results);
    free(heap);
  }
  for (int i = 0; i < 2; i++) {
    if (status == DLW_OK) {
      out[i] = results[i];
    } else {
      dlw_tensor_release(&results[i]);
    }
  }
  return status;
}
