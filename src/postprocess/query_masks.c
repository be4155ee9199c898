// The pixels of a panoptic segmentation. Queries take their turns one by one, so that the memory
// does not grow with their number.
#include "answers.h"
#include "checks.h"
#include "postprocess/kernels/activations.h"
#include "postprocess/kernels/claims.h"
#include "postprocess/kernels/scan.h"
#include "records.h"

typedef struct job {
  const dlw_query_mask_options* options;
  dlw_mask_rows logits, probabilities;  ///< The resizes before and after the sigmoid.
  dlw_tensor between;                   ///< float32, of `sigmoid_size`.
  float* row;
  float* best;  ///< For each pixel, what its winner has.
} job;

static dlw_status check(const dlw_tensor* logits, const dlw_query* queries, int32_t count,
                        const dlw_query_mask_options* options, dlw_error* error) {
  DLW_TRY(dlw_masks_validate(logits, 3, error));
  DLW_TRY(dlw_sides_validate(options->sigmoid_size, "", error));
  DLW_TRY(dlw_sides_validate(options->size, "", error));
  if (count < 1) return DLW_FAIL(error, DLW_INVALID, "there are no queries");
  for (int32_t i = 0; i < count; i++) {
    if (queries[i].index >= 0 && queries[i].index < logits->shape[0]) continue;
    return DLW_FAIL(error, DLW_RANGE, "query %" PRId64 " has no mask", queries[i].index);
  }
  return dlw_number_check(options->threshold, "the threshold", error);
}

static void load_probabilities(job* self, const dlw_tensor* logits, int64_t index) {
  const size_t width = (size_t)self->options->sigmoid_size.width;
  float* row = dlw_elements_of(&self->between);
  dlw_mask_rows_load(&self->logits, logits, index);
  for (size_t y = 0; y < (size_t)self->options->sigmoid_size.height; y++, row += width) {
    dlw_mask_rows_read(&self->logits, y, row);
    dlw_sigmoid_run(row, width);
  }
  dlw_mask_rows_load(&self->probabilities, &self->between, 0);
}

/// Lets the loaded query, whose place is `own`, take the pixels where it leads. Returns the number
/// that it claims.
static size_t take_turn(job* self, int32_t own, float score, int32_t* winners) {
  const size_t width = (size_t)self->options->size.width;
  const dlw_tile tile = {(const uint8_t*)self->row, width, DLW_TILE_FLOAT32};
  size_t claimed = 0;
  for (size_t y = 0, at = 0; y < (size_t)self->options->size.height; y++, at += width) {
    dlw_mask_rows_read(&self->probabilities, y, self->row);
    claimed += dlw_claims_weigh(self->row, width, score, (float)self->options->threshold);
    dlw_scan_keep_better(&tile, DLW_GREATEST, own, (uint8_t*)(self->best + at), winners + at);
  }
  return claimed;
}

/// By runs, since neighbours mostly have the same winner.
static void count_wins(const int32_t* winners, size_t count, dlw_query_area* areas) {
  for (size_t start = 0, end = 0; start < count; start = end) {
    while (end < count && winners[end] == winners[start]) end++;
    areas[winners[start]].won += (double)(end - start);
  }
}

static dlw_status fill(const dlw_tensor* logits, const dlw_query* queries, int32_t count,
                       const dlw_query_mask_options* options, int32_t* winners,
                       dlw_query_area* areas, dlw_error* error) {
  const dlw_sides middle = options->sigmoid_size, size = options->size;
  job self = {.options = options};
  const int64_t shape[] = {middle.height, middle.width};
  DLW_TRY(dlw_tensor_empty(shape, NULL, 2, DLW_FLOAT32, &self.between, error));
  dlw_scratch scratch = {.error = error};
  self.row = dlw_scratch_take(&scratch, size.width, sizeof(float));
  self.best = dlw_scratch_take(&scratch, size.width * size.height, sizeof(float));
  dlw_mask_rows_open(dlw_mask_sides(logits), &(dlw_mask_route){.size = middle}, &scratch,
                     &self.logits);
  dlw_mask_rows_open(middle, &(dlw_mask_route){.size = size}, &scratch, &self.probabilities);
  const dlw_status status = scratch.status;
  for (int32_t i = 0; status == DLW_OK && i < count; i++) {
    load_probabilities(&self, logits, queries[i].index);
    const size_t claimed = take_turn(&self, i, (float)queries[i].score, winners);
    areas[i] = (dlw_query_area){.claimed = (double)claimed};
  }
  if (status == DLW_OK) count_wins(winners, (size_t)(size.width * size.height), areas);
  dlw_scratch_release(&scratch);
  dlw_tensor_release(&self.between);
  return status;
}

dlw_status dlw_query_masks_compete(const dlw_tensor* logits, const dlw_query* queries,
                                   int32_t count, const dlw_query_mask_options* options,
                                   dlw_tensor* winners, dlw_tensor* areas, dlw_error* error) {
  DLW_TRY(check(logits, queries, count, options, error));
  const int64_t shape[] = {options->size.height, options->size.width};
  dlw_tensor map, records = {0};
  DLW_TRY(dlw_tensor_empty(shape, NULL, 2, DLW_INT32, &map, error));
  dlw_status status = dlw_records_create(count, sizeof(dlw_query_area), &records, error);
  if (status == DLW_OK) {
    status = fill(logits, queries, count, options, dlw_elements_of(&map), dlw_elements_of(&records),
                  error);
  }
  (void)dlw_hand_over(status, &map, winners);
  return dlw_hand_over(status, &records, areas);
}
