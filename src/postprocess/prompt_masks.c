// SAM's masks at the size of their photo.
#include "answers.h"
#include "checks.h"
#include "postprocess/kernels/claims.h"
#include "postprocess/kernels/scan.h"
#include "records.h"

/// Its sigmoid is 0.00005.
static const float CEDED_LOGIT = -10;

typedef struct job {
  const dlw_tensor* masks;
  const dlw_prompt_mask_options* options;
  size_t width, height;
  dlw_mask_rows rows;
  float* row;
  float* best;       ///< For each pixel, the greatest value among the prompts,
  int32_t* winners;  ///< and whose it is. Both are NULL if the prompts do not compete.
} job;

static dlw_status check(const dlw_tensor* masks, const dlw_prompt_mask_options* options,
                        dlw_error* error) {
  const dlw_mask_route* route = &options->route;
  DLW_TRY(dlw_masks_validate(masks, 4, error));
  DLW_TRY(dlw_sides_validate(route->size, "", error));
  if (masks->shape[0] > INT32_MAX) return DLW_FAIL(error, DLW_OVERFLOW, "too many prompts");
  if (route->has_padding) {
    DLW_TRY(dlw_sides_validate(route->padded, "the padded ", error));
    DLW_TRY(dlw_sides_validate(route->unpadded, "the resized image's ", error));
    if (route->unpadded.width > route->padded.width ||
        route->unpadded.height > route->padded.height) {
      return DLW_FAIL(error, DLW_RANGE, "the resized image is larger than the padded one");
    }
  }
  return dlw_number_check(options->threshold, "the threshold", error);
}

static dlw_tile row_tile(const job* self) {
  return (dlw_tile){(const uint8_t*)self->row, self->width, DLW_TILE_FLOAT32};
}

/// Among the masks that are number `choice` of their prompt.
static void find_winners(job* self, int64_t choice) {
  const dlw_tile tile = row_tile(self);
  for (int32_t prompt = 0; prompt < self->masks->shape[0]; prompt++) {
    dlw_mask_rows_load(&self->rows, self->masks, prompt * self->masks->shape[1] + choice);
    for (size_t y = 0, at = 0; y < self->height; y++, at += self->width) {
      dlw_mask_rows_read(&self->rows, y, self->row);
      dlw_scan_keep_better(&tile, DLW_GREATEST, prompt, (uint8_t*)(self->best + at),
                           self->winners + at);
    }
  }
}

static void write_mask(job* self, int32_t prompt, int64_t choice, void* result) {
  const int64_t index = prompt * self->masks->shape[1] + choice;
  const size_t start = (size_t)index * self->height * self->width;
  const bool binarizes = self->options->binarize;
  const dlw_exact bar = {(float)self->options->threshold, 0};
  const dlw_tile tile = row_tile(self);
  dlw_mask_rows_load(&self->rows, self->masks, index);
  for (size_t y = 0, at = 0; y < self->height; y++, at += self->width) {
    float* row = binarizes ? self->row : (float*)result + start + at;
    dlw_mask_rows_read(&self->rows, y, row);
    if (self->winners != NULL) {
      dlw_claims_cede(row, self->width, self->winners + at, prompt, CEDED_LOGIT);
    }
    if (binarizes) dlw_scan_above(&tile, &bar, (uint8_t*)result + start + at);
  }
}

static dlw_status fill(const dlw_tensor* masks, const dlw_prompt_mask_options* options,
                       void* result, dlw_error* error) {
  const dlw_sides size = options->route.size;
  const bool competes = options->is_exclusive && masks->shape[0] > 1;
  dlw_scratch scratch = {.error = error};
  job self = {masks, options, (size_t)size.width, (size_t)size.height,
              .row = dlw_scratch_take(&scratch, size.width, sizeof(float))};
  dlw_mask_rows_open(dlw_mask_sides(masks), &options->route, &scratch, &self.rows);
  if (competes) {
    self.best = dlw_scratch_take(&scratch, size.width * size.height, sizeof(float));
    self.winners = dlw_scratch_take(&scratch, size.width * size.height, sizeof(int32_t));
  }
  const dlw_status status = scratch.status;
  for (int64_t choice = 0; status == DLW_OK && choice < masks->shape[1]; choice++) {
    if (competes) find_winners(&self, choice);
    for (int32_t prompt = 0; prompt < masks->shape[0]; prompt++) {
      write_mask(&self, prompt, choice, result);
    }
  }
  dlw_scratch_release(&scratch);
  return status;
}

dlw_status dlw_prompt_masks_resize(const dlw_tensor* masks, const dlw_prompt_mask_options* options,
                                   dlw_tensor* out, dlw_error* error) {
  DLW_TRY(check(masks, options, error));
  const dlw_sides size = options->route.size;
  const int64_t shape[] = {masks->shape[0], masks->shape[1], size.height, size.width};
  const DLDataType dtype = options->binarize ? DLW_BOOL : DLW_FLOAT32;
  dlw_tensor result;
  DLW_TRY(dlw_tensor_empty(shape, NULL, 4, dtype, &result, error));
  const dlw_status status =
      dlw_tensor_is_empty(&result) ? DLW_OK : fill(masks, options, dlw_elements_of(&result), error);
  return dlw_hand_over(status, &result, out);
}
