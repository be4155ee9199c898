// Exports for the masks of SAM and of panoptic models.
#include "postprocess/answers.h"
#include "wasm/export.h"

DLW_EXPORT(resize_prompt_masks, const dlw_tensor* masks, const dlw_prompt_mask_options* options,
           dlw_tensor* out) {
  return dlw_prompt_masks_resize(masks, options, out, error);
}

DLW_EXPORT(compete, const dlw_tensor* logits, const dlw_query* queries, int32_t count,
           const dlw_query_mask_options* options, dlw_tensor* winners, dlw_tensor* areas) {
  return dlw_query_masks_compete(logits, queries, count, options, winners, areas, error);
}
