#include <stdlib.h>

#include "postprocess.h"
#include "postprocess/kernels/heap.h"
#include "postprocess/kernels/pick.h"
#include "reader.h"

static void fill(const dlw_lines* lines, size_t k, dlw_entry* heap, const dlw_tensor out[2]) {
  const dlw_tensor* line = &lines->line;
  int32_t* indices = (int32_t*)out[1].storage->data;
  dlw_reader reader;
  dlw_reader_open(line, &reader);
  for (size_t i = 0; i < (size_t)lines->count; i++, indices += k) {
    const int64_t shift = dlw_tensor_distance(&lines->starts, lines->starts.ndim, (int64_t)i);
    DLW_EACH_TILE(&reader, shift, first) dlw_heap_offer(heap, k, &reader.tile, (size_t)first);
    for (size_t left = k; left > 0; left--) indices[left - 1] = dlw_heap_pop(heap, left);
    dlw_pick(line, line->offset + shift, indices, k, &out[0], (int64_t)(i * k));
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
  int64_t* shape = lines.starts.shape;
  shape[lines.axis] = k;
  dlw_tensor results[2] = {0};
  void* heap = NULL;
  dlw_status status = dlw_tensor_empty(shape, NULL, tensor->ndim, tensor->dtype, results, error);
  if (status == DLW_OK) {
    status = dlw_tensor_empty(shape, NULL, tensor->ndim, DLW_INT32, results + 1, error);
  }
  if (status == DLW_OK && k * lines.count > 0) {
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
