// Checking and reading samples, and the numbers that describe them.
#ifndef DLW_SRC_AUDIO_SAMPLES_H_
#define DLW_SRC_AUDIO_SAMPLES_H_

#include "core/reals.h"
#include "dlw/audio.h"

/// The most samples of one channel. Times a sample rate, this still fits an int64_t.
#define DLW_MAX_SAMPLES (INT64_C(1) << 42)

/// An option, or its default if it is 0.
#define DLW_OR(value, fallback) ((value) != 0 ? (value) : (fallback))

/// DLW_INVALID below `least`, and DLW_RANGE above `most`.
dlw_status dlw_count_require(const char* name, int64_t value, int64_t least, int64_t most,
                             dlw_error* error);
/// DLW_INVALID unless `holds`, with the message that `name` must be as `expected`.
dlw_status dlw_real_require(const char* name, double value, bool holds, const char* expected,
                            dlw_error* error);

/// Floats with data, and from `least_ndim` to `most_ndim` axes. `shape` says that in words.
dlw_status dlw_samples_require(const dlw_tensor* samples, int32_t least_ndim, int32_t most_ndim,
                               const char* shape, dlw_error* error);

/// Whether each row is a plain array of floats.
bool dlw_samples_are_plain(const dlw_tensor* samples);
/// Gives plain samples, which share the storage if they can.
dlw_status dlw_samples_to_plain(const dlw_tensor* samples, dlw_tensor* out, dlw_error* error);

static inline int64_t dlw_samples_length(const dlw_tensor* samples) {
  // NOLINTNEXTLINE(clang-analyzer-security.ArrayBound): samples are checked to have an axis
  return samples->shape[samples->ndim - 1];
}

/// The product of the first `ndim` dimensions.
static inline int64_t dlw_rows_count(const dlw_tensor* tensor, int32_t ndim) {
  int64_t count = 1;
  for (int32_t i = 0; i < ndim; i++) count *= tensor->shape[i];
  return count;
}

/// The first element of a tensor that is made of aligned floats.
static inline float* dlw_floats_of(const dlw_tensor* tensor) {
  return (float*)(tensor->storage->data + dlw_tensor_first_bit(tensor) / 8);
}

/// One row of plain samples, counting over all axes but the last.
static inline float* dlw_samples_row(const dlw_tensor* samples, int64_t row) {
  return (float*)samples->storage->data + dlw_tensor_position(samples, samples->ndim - 1, row);
}

/// Copies a part of one row, of any float dtype and stride.
void dlw_samples_read(const dlw_tensor* samples, int64_t row, int64_t start, int64_t count,
                      float* out);

/// A new tensor with the first `kept` axes of `model`, and then the `added` axes of `sizes`.
dlw_status dlw_rows_create(const dlw_tensor* model, int32_t kept, const int64_t* sizes,
                           int32_t added, DLDataType dtype, dlw_tensor* out, dlw_error* error);

#endif  // DLW_SRC_AUDIO_SAMPLES_H_
