// Down first and then across, so that only one row is ever floats.
#include "floats.h"

#include <stdlib.h>

#include "core/copy.h"
#include "elements.h"

dlw_status dlw_floats_resample(const dlw_image_part* part, const dlw_axis_weights* across,
                               const dlw_axis_weights* down, const dlw_level_line* line,
                               const dlw_tensor* target, dlw_error* error) {
  const int64_t channels = part->levels.shape[2];
  const int64_t pitch = part->levels.shape[1] * channels;
  const dlw_columns columns = {
      .windows = dlw_first_element(&across->windows),
      .weights = dlw_first_element(&across->weights),
      .count = (size_t)across->weights.shape[0],
      .most = (size_t)across->weights.shape[1],
      .channels = (size_t)channels,
      .left = part->left,
  };
  const int64_t summed = pitch + across->weights.shape[1] * channels + DLW_LANES;
  const int64_t nbytes = (summed + channels * across->weights.shape[0]) * (int64_t)sizeof(float);
  void* block;
  DLW_TRY(dlw_allocate(nbytes, &block, error));
  memset(block, 0, (size_t)nbytes);
  float* sums = block;
  float* planes = sums + summed;

  dlw_tensor row = *target;
  dlw_tensor_narrow(&row, 1, 0, 1);
  dlw_storage storage;
  const dlw_tensor floats =
      dlw_tensor_borrow_like(&row, DLW_DTYPE(kDLFloat, 32), &storage, (uint8_t*)planes);
  dlw_cast cast;
  const dlw_status status = dlw_cast_plan(floats.dtype, target->dtype, false, &cast, error);

  const uint8_t* levels = dlw_first_element(&part->levels);
  const int32_t* window = dlw_first_element(&down->windows);
  const float* weights = dlw_first_element(&down->weights);
  bool holds_black = false;
  for (int64_t y = 0; status == DLW_OK && y < target->shape[1]; y++, window += 2) {
    const bool is_black = window[1] == 0;
    if (!is_black || !holds_black) {
      const uint8_t* first = is_black ? levels : levels + (window[0] - part->top) * pitch;
      dlw_sum_rows(first, (size_t)pitch, weights + y * down->weights.shape[1], (size_t)window[1],
                   sums);
      dlw_sum_columns(sums, &columns, line, planes);
    }
    holds_black = is_black;
    dlw_copy_elements(&row, &floats, &cast);
    row.offset += target->strides[1];
  }
  free(block);
  return status;
}
