// Exports for the loops over pixels that only the processors need.
#include "processors/floats.h"
#include "processors/thumbnail.h"
#include "wasm/export.h"

DLW_EXPORT(weigh_axis, const dlw_axis_steps* steps, const dlw_tensor* blur, dlw_tensor* windows,
           dlw_tensor* weights) {
  dlw_axis_weights table;
  DLW_TRY(dlw_axis_weigh(steps, blur, &table, error));
  *windows = table.windows;
  *weights = table.weights;
  return DLW_OK;
}

DLW_EXPORT(resample, const dlw_image_part* part, const dlw_axis_weights* across,
           const dlw_axis_weights* down, const dlw_level_line* line, const dlw_tensor* target) {
  return dlw_floats_resample(part, across, down, line, target, error);
}

/// `rows` and `columns` are consecutive uint8.
DLW_EXPORT(find_darkest, const dlw_tensor* image, const dlw_tensor* rows, const dlw_tensor* columns,
           int32_t* lightest) {
  const dlw_page page = dlw_page_of(image);
  *lightest = dlw_page_darkest(&page, dlw_first_element(rows), dlw_first_element(columns));
  return DLW_OK;
}

DLW_EXPORT(thumbnail, const dlw_tensor* image, const dlw_tensor* target) {
  const dlw_page from = dlw_page_of(image);
  const dlw_page to = dlw_page_of(target);
  return dlw_page_thumbnail(&from, &to, error);
}
