#include "samples.h"

#include "core/text.h"

dlw_status dlw_count_require(const char* name, int64_t value, int64_t least, int64_t most,
                             dlw_error* error) {
  if (value >= least && value <= most) return DLW_OK;
  return DLW_FAIL(error, value < least ? DLW_INVALID : DLW_RANGE,
                  "%s must be from %" PRId64 " to %" PRId64 ", not %" PRId64, name, least, most,
                  value);
}

dlw_status dlw_real_require(const char* name, double value, bool holds, const char* expected,
                            dlw_error* error) {
  if (holds) return DLW_OK;
  dlw_name spelt;
  dlw_text_spell_real(value, &spelt);
  return DLW_FAIL(error, DLW_INVALID, "%s must be %s, not %s", name, expected, spelt.text);
}

dlw_status dlw_samples_require(const dlw_tensor* samples, int32_t least_ndim, int32_t most_ndim,
                               const char* shape, dlw_error* error) {
  DLW_REQUIRE(samples);
  if (!dlw_dtype_is_float(samples->dtype)) {
    return DLW_FAIL(error, DLW_UNSUPPORTED, "samples are floats from -1 to 1, not %s",
                    dlw_dtype_name(samples->dtype).text);
  }
  DLW_TRY(dlw_tensor_require_reals(samples, error));
  if (samples->ndim < least_ndim || samples->ndim > most_ndim) {
    return DLW_FAIL(error, DLW_INVALID, "samples must have the shape %s, not %s", shape,
                    dlw_list_format(samples->shape, samples->ndim).text);
  }
  return dlw_count_require("the number of samples", dlw_samples_length(samples), 0, DLW_MAX_SAMPLES,
                           error);
}

bool dlw_samples_are_plain(const dlw_tensor* samples) {
  return dlw_dtype_equal(samples->dtype, DLW_FLOAT32) &&
         (samples->strides[samples->ndim - 1] == 1 || dlw_samples_length(samples) <= 1) &&
         (uintptr_t)samples->storage->data % sizeof(float) == 0;
}

dlw_status dlw_samples_to_plain(const dlw_tensor* samples, dlw_tensor* out, dlw_error* error) {
  if (!dlw_samples_are_plain(samples) || dlw_tensor_is_empty(samples)) {
    return dlw_tensor_to(samples, DLW_FLOAT32, false, out, error);
  }
  *out = dlw_tensor_retain(samples);
  return DLW_OK;
}

void dlw_samples_read(const dlw_tensor* samples, int64_t row, int64_t start, int64_t count,
                      float* out) {
  if (count == 0) return;
  if (dlw_samples_are_plain(samples)) {
    memcpy(out, dlw_samples_row(samples, row) + start, (size_t)count * sizeof(float));
    return;
  }
  const int32_t last = samples->ndim - 1;
  dlw_tensor part = *samples;
  part.offset = dlw_tensor_position(samples, last, row) + start * samples->strides[last];
  part.ndim = 1;
  part.shape[0] = count;
  part.strides[0] = samples->strides[last];
  dlw_storage storage;
  dlw_tensor target = dlw_tensor_borrow_like(&part, DLW_FLOAT32, &storage, (uint8_t*)out);
  target.readonly = false;
  (void)dlw_tensor_copy_from(&target, &part, NULL);
}

dlw_status dlw_rows_create(const dlw_tensor* model, int32_t kept, const int64_t* sizes,
                           int32_t added, DLDataType dtype, dlw_tensor* out, dlw_error* error) {
  int64_t shape[DLW_MAX_NDIM + 2];
  for (int32_t i = 0; i < kept + added; i++) {
    shape[i] = i < kept ? model->shape[i] : sizes[i - kept];
  }
  return dlw_tensor_empty(shape, NULL, kept + added, dtype, out, error);
}
