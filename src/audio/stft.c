// The short-time Fourier transform, and its inverse.
#include "audio/kernels/frames.h"
#include "framer.h"

#define COMPLEX64 DLW_DTYPE(kDLComplex, 64)

static void transform_rows(const dlw_framer* framer, const dlw_tensor* samples,
                           const dlw_tensor* out) {
  const int32_t outer = samples->ndim - 1;
  const size_t bins = (size_t)out->shape[outer];
  const size_t frames = (size_t)out->shape[outer + 1];
  dlw_complex* spectrum = (dlw_complex*)dlw_floats_of(out);
  for (int64_t row = 0; row < dlw_rows_count(samples, outer); row++, spectrum += bins * frames) {
    for (size_t first = 0; first < frames; first += DLW_LANES) {
      const size_t count = DLW_MIN(DLW_LANES, frames - first);
      const bool has_sound = dlw_framer_load(framer, dlw_samples_row(samples, row),
                                             dlw_samples_length(samples), (int64_t)first, count);
      const dlw_complex_lanes* values =
          has_sound ? dlw_transform_forward(&framer->transform)
                    : memset(framer->transform.data, 0, bins * sizeof *values);
      dlw_bins_scatter(values, bins, count, spectrum + first, frames);
    }
  }
}

dlw_status dlw_audio_stft(const dlw_tensor* samples, const dlw_stft_options* options,
                          dlw_tensor* out, dlw_error* error) {
  DLW_REQUIRE(out);
  DLW_TRY(dlw_samples_require(samples, 1, DLW_MAX_NDIM, "[..., T]", error));
  dlw_framing framing;
  DLW_TRY(dlw_framing_of_stft(options, DLW_HOP_QUARTER_FFT, &framing, error));
  int64_t sizes[] = {framing.fft_size / 2 + 1, 0};
  DLW_TRY(dlw_framing_count(&framing, dlw_samples_length(samples), &sizes[1], error));
  dlw_tensor plain;
  DLW_TRY(dlw_samples_to_plain(samples, &plain, error));
  dlw_scratch scratch = {.error = error};
  const dlw_framer framer = dlw_framer_create(&framing, &scratch);
  dlw_status status = scratch.status;
  if (status == DLW_OK) {
    status = dlw_rows_create(samples, samples->ndim - 1, sizes, 2, COMPLEX64, out, error);
  }
  if (status == DLW_OK) transform_rows(&framer, &plain, out);
  dlw_scratch_release(&scratch);
  dlw_tensor_release(&plain);
  return status;
}

/// Adds the frames of one row of bins together, in `sums` and `envelope` of `length` floats.
static void overlap_frames(const dlw_framer* framer, const dlw_complex* bins, size_t frames,
                           float* sums, float* envelope, size_t length) {
  const dlw_transform* transform = &framer->transform;
  const size_t hop = (size_t)framer->framing->hop;
  memset(sums, 0, length * sizeof(float));
  memset(envelope, 0, length * sizeof(float));
  for (size_t first = 0; first < frames; first += DLW_LANES) {
    const size_t count = DLW_MIN(DLW_LANES, frames - first);
    dlw_bins_gather(bins + first, frames, count, transform->data, transform->size / 2 + 1);
    const dlw_lanes* values = dlw_transform_inverse(transform);
    for (size_t lane = 0; lane < count; lane++) {
      const size_t start = (first + lane) * hop;
      dlw_frame_overlap(values, lane, framer->window, sums + start, envelope + start,
                        transform->size);
    }
  }
}

/// `spectrum` is row-major complex64. Frames cover `covered` samples, of which `lead` are padding.
static dlw_status invert_rows(const dlw_framing* framing, const dlw_tensor* spectrum, int64_t lead,
                              int64_t covered, const dlw_tensor* out, dlw_scratch* scratch) {
  const dlw_framer framer = dlw_framer_create(framing, scratch);
  float* sums = dlw_scratch_take(scratch, covered, sizeof(float));
  float* envelope = dlw_scratch_take(scratch, covered, sizeof(float));
  DLW_TRY(scratch->status);
  const int32_t outer = spectrum->ndim - 2;
  const int64_t frames = spectrum->shape[outer + 1];
  const int64_t length = dlw_samples_length(out);
  const dlw_complex* bins = (const dlw_complex*)dlw_floats_of(spectrum);
  for (int64_t row = 0; row < dlw_rows_count(spectrum, outer); row++) {
    overlap_frames(&framer, bins + row * spectrum->shape[outer] * frames, (size_t)frames, sums,
                   envelope, (size_t)covered);
    float* samples = dlw_floats_of(out) + row * length;
    for (int64_t i = 0; i < DLW_MIN(length, covered - lead); i++) {
      if (envelope[lead + i] < 1e-11F) {
        return DLW_FAIL(scratch->error, DLW_INVALID,
                        "every frame's window is 0 at sample %" PRId64
                        ": use center, a shorter hopLength or another window",
                        i);
      }
      samples[i] = sums[lead + i] / (envelope[lead + i] * (float)framing->fft_size);
    }
    for (int64_t i = covered - lead; i < length; i++) samples[i] = 0;
  }
  return DLW_OK;
}

static dlw_status require_spectrum(const dlw_tensor* spectrum, const dlw_framing* framing,
                                   dlw_error* error) {
  DLW_REQUIRE(spectrum);
  DLW_TRY(dlw_tensor_require_data(spectrum, error));
  if (spectrum->dtype.code != kDLComplex) {
    return DLW_FAIL(error, DLW_UNSUPPORTED, "a spectrum is complex, not %s",
                    dlw_dtype_name(spectrum->dtype).text);
  }
  const int32_t ndim = spectrum->ndim;
  const int64_t bins = framing->fft_size / 2 + 1;
  if (ndim < 2 || spectrum->shape[ndim - 2] != bins || spectrum->shape[ndim - 1] == 0) {
    return DLW_FAIL(error, DLW_INVALID,
                    "with nFft %" PRId64 " a spectrum is [..., %" PRId64
                    ", frames] with a frame or more, not %s",
                    framing->fft_size, bins, dlw_list_format(spectrum->shape, ndim).text);
  }
  if (framing->hop > framing->window_length) {
    return DLW_FAIL(error, DLW_INVALID,
                    "hopLength %" PRId64 " leaves gaps between windows of %" PRId64, framing->hop,
                    framing->window_length);
  }
  return dlw_count_require("the number of frames", spectrum->shape[ndim - 1], 1, DLW_MAX_SAMPLES,
                           error);
}

dlw_status dlw_audio_istft(const dlw_tensor* spectrum, const dlw_stft_options* options,
                           const int64_t* length, dlw_tensor* out, dlw_error* error) {
  DLW_REQUIRE(out);
  dlw_framing framing;
  DLW_TRY(dlw_framing_of_stft(options, DLW_HOP_QUARTER_FFT, &framing, error));
  DLW_TRY(require_spectrum(spectrum, &framing, error));
  if (length != NULL) DLW_TRY(dlw_count_require("length", *length, 0, DLW_MAX_SAMPLES, error));
  const int64_t covered = framing.fft_size + framing.hop * (dlw_samples_length(spectrum) - 1);
  const int64_t lead = options->uncentered ? 0 : framing.fft_size / 2;
  const int64_t size = length != NULL ? *length : covered - 2 * lead;

  dlw_tensor plain;
  DLW_TRY(dlw_tensor_to(spectrum, COMPLEX64, false, &plain, error));
  dlw_scratch scratch = {.error = error};
  dlw_tensor result = {0};
  dlw_status status =
      dlw_rows_create(spectrum, spectrum->ndim - 2, &size, 1, DLW_FLOAT32, &result, error);
  if (status == DLW_OK && !dlw_tensor_is_empty(&result)) {
    status = invert_rows(&framing, &plain, lead, covered, &result, &scratch);
  }
  dlw_tensor_release(&plain);
  dlw_scratch_release(&scratch);
  return dlw_hand_over(status, &result, out);
}
