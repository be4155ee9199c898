#include "bands.h"

#include "audio/kernels/frames.h"

typedef struct pipeline {
  const dlw_bands_recipe* recipe;
  dlw_framer framer;
  dlw_filter_bank bank;
  dlw_lanes* bands;
  dlw_lanes* silence;  ///< The bands of frames of zeros.
} pipeline;

static void take_log(const pipeline* steps, dlw_lanes* bands) {
  const dlw_bands_recipe* recipe = steps->recipe;
  if (recipe->log_scale == 0) return;
  dlw_bands_take_log(bands, (float)recipe->floor, (float)recipe->guard, (float)recipe->log_scale,
                     steps->bank.count);
}

static const dlw_lanes* bands_of_frames(const pipeline* steps) {
  const dlw_transform* transform = &steps->framer.transform;
  dlw_lanes* powers = dlw_transform_powers(transform);
  dlw_powers_raise(powers, (float)steps->recipe->exponent, transform->size / 2 + 1);
  dlw_filter_bank_apply(&steps->bank, powers, steps->bands);
  take_log(steps, steps->bands);
  return steps->bands;
}

static void write_rows(const pipeline* steps, const dlw_tensor* samples, size_t frames,
                       float* out) {
  const size_t bands = steps->bank.count;
  const size_t band_stride = steps->recipe->has_bands_first ? frames : 1;
  const size_t frame_stride = steps->recipe->has_bands_first ? 1 : bands;
  take_log(steps, memset(steps->silence, 0, bands * sizeof(dlw_lanes)));
  const int64_t rows = dlw_rows_count(samples, samples->ndim - 1);
  for (int64_t index = 0; index < rows; index++, out += frames * bands) {
    const float* row = dlw_samples_row(samples, index);
    for (size_t first = 0; first < frames; first += DLW_LANES) {
      const size_t count = DLW_MIN(DLW_LANES, frames - first);
      const bool has_sound =
          dlw_framer_load(&steps->framer, row, dlw_samples_length(samples), (int64_t)first, count);
      dlw_lanes_scatter(has_sound ? bands_of_frames(steps) : steps->silence, bands, count,
                        out + first * frame_stride, band_stride, frame_stride);
    }
  }
}

dlw_status dlw_bands_compute(const dlw_tensor* samples, const dlw_bands_recipe* recipe,
                             dlw_tensor* out, dlw_error* error) {
  DLW_REQUIRE(out);
  DLW_TRY(dlw_samples_require(samples, 1, DLW_MAX_NDIM, "[..., T]", error));
  DLW_TRY(dlw_framing_validate(&recipe->framing, error));
  DLW_TRY(dlw_filters_validate(&recipe->filters, error));
  int64_t frames;
  DLW_TRY(dlw_framing_count(&recipe->framing, dlw_samples_length(samples), &frames, error));
  if (recipe->drops_last_frame) frames--;
  const int64_t bands = recipe->filters.count;
  const int64_t sizes[] = {recipe->has_bands_first ? bands : frames,
                           recipe->has_bands_first ? frames : bands};

  dlw_tensor plain;
  DLW_TRY(dlw_samples_to_plain(samples, &plain, error));
  dlw_scratch scratch = {.error = error};
  pipeline steps = {.recipe = recipe};
  steps.bands = dlw_scratch_take(&scratch, bands, sizeof(dlw_lanes));
  steps.silence = dlw_scratch_take(&scratch, bands, sizeof(dlw_lanes));
  steps.framer = dlw_framer_create(&recipe->framing, &scratch);
  steps.bank =
      dlw_filter_bank_create(&recipe->filters, steps.framer.transform.size / 2 + 1, &scratch);
  dlw_status status = scratch.status;
  if (status == DLW_OK) {
    status = dlw_rows_create(samples, samples->ndim - 1, sizes, 2, DLW_FLOAT32, out, error);
  }
  if (status == DLW_OK && !dlw_tensor_is_empty(out)) {
    write_rows(&steps, &plain, (size_t)frames, dlw_floats_of(out));
  }
  dlw_scratch_release(&scratch);
  dlw_tensor_release(&plain);
  return status;
}
