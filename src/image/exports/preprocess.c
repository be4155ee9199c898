// Exports for preprocessing.
#include <stdlib.h>

#include "core/error.h"
#include "core/storage.h"
#include "lent.h"

DLW_EXPORT(describe, const dlw_lent_image* lent, dlw_image_info* info) {
  const dlw_image image = dlw_lent_image_open(lent);
  return dlw_image_describe(&image, info, error);
}

DLW_EXPORT(get_placement, const dlw_image* image, const dlw_image_options* options,
           dlw_image_placement* placement) {
  return dlw_image_get_placement(image, options, placement, error);
}

// These two fill `target`, or where that is NULL, make `out`.

DLW_EXPORT(preprocess, const dlw_lent_image* lent, const dlw_image_options* options,
           const dlw_tensor* target, dlw_tensor* out) {
  const dlw_image image = dlw_lent_image_open(lent);
  return target != NULL ? dlw_image_preprocess_into(&image, options, target, error)
                        : dlw_image_preprocess(&image, options, out, error);
}

/// `lent` has the images of `batch`.
DLW_EXPORT(preprocess_batch, const dlw_lent_image* lent, dlw_image_batch batch,
           const dlw_image_options* options, const dlw_tensor* target, dlw_tensor* out) {
  void* block;
  DLW_TRY(dlw_allocate((int64_t)batch.image_count * (int64_t)sizeof(dlw_image), &block, error));
  dlw_image* images = block;
  for (size_t i = 0; i < batch.image_count; i++) images[i] = dlw_lent_image_open(&lent[i]);
  batch.images = images;
  const dlw_status status = target != NULL
                                ? dlw_image_preprocess_batch_into(&batch, options, target, error)
                                : dlw_image_preprocess_batch(&batch, options, out, error);
  free(block);
  return status;
}
