// Resampling whole clips.
#include "resampler.h"
#include "support/scratch.h"

dlw_status dlw_audio_resampled_length(int64_t length, const dlw_resample_options* options,
                                      int64_t* out, dlw_error* error) {
  DLW_REQUIRE(out);
  dlw_resampler resampler;
  DLW_TRY(dlw_resampler_plan(options, &resampler, error));
  DLW_TRY(dlw_count_require("the number of samples", length, 0, DLW_MAX_SAMPLES, error));
  *out = dlw_resampler_count(&resampler, length, true);
  return DLW_OK;
}

dlw_status dlw_audio_resample(const dlw_tensor* samples, const dlw_resample_options* options,
                              dlw_tensor* out, dlw_error* error) {
  DLW_REQUIRE(out);
  DLW_TRY(dlw_samples_require(samples, 1, DLW_MAX_NDIM, "[..., T]", error));
  dlw_resampler resampler;
  DLW_TRY(dlw_resampler_plan(options, &resampler, error));
  const int32_t outer = samples->ndim - 1;
  const int64_t length = dlw_resampler_count(&resampler, dlw_samples_length(samples), true);
  dlw_scratch scratch = {.error = error};
  float* memory = dlw_scratch_take(&scratch, dlw_resampler_floats(&resampler), sizeof(float));
  DLW_TRY(scratch.status);
  const dlw_status status = dlw_rows_create(samples, outer, &length, 1, DLW_FLOAT32, out, error);
  if (status == DLW_OK && !dlw_tensor_is_empty(out)) {
    dlw_resampler_start(&resampler, memory);
    for (int64_t row = 0; row < dlw_rows_count(samples, outer); row++) {
      dlw_resampler_feed(&resampler, 0, samples, row, true, dlw_floats_of(out) + row * length);
    }
  }
  dlw_scratch_release(&scratch);
  return status;
}
