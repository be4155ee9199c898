// torchaudio's two kinds of mel features, as recipes.
#include <float.h>

#include "bands.h"

dlw_status dlw_audio_mel_spectrogram(const dlw_tensor* samples, const dlw_mel_options* options,
                                     dlw_tensor* out, dlw_error* error) {
  DLW_REQUIRE(options);
  const double power = DLW_OR(options->power, 2);
  DLW_TRY(dlw_count_require("sampleRate", options->sample_rate, 1, DLW_MAX_SAMPLE_RATE, error));
  DLW_TRY(dlw_count_require("melScale", options->mel_scale, 0, DLW_MEL_SLANEY, error));
  DLW_TRY(dlw_real_require("power", power, power > 0 && power <= FLT_MAX, "positive", error));
  dlw_stft_options stft = options->stft;
  stft.n_fft = DLW_OR(stft.n_fft, 400);
  dlw_bands_recipe recipe = {.exponent = power, .has_bands_first = true};
  DLW_TRY(dlw_framing_of_stft(&stft, DLW_HOP_HALF_WINDOW, &recipe.framing, error));
  // torchaudio takes the last bin for this frequency, even where the rate or the size is odd.
  const int64_t nyquist = options->sample_rate / 2;
  const int64_t last_bin = stft.n_fft / 2;
  recipe.filters = (dlw_filters){
      .count = DLW_OR(options->n_mels, 128),
      .scale = options->mel_scale == DLW_MEL_SLANEY ? DLW_SCALE_SLANEY : DLW_SCALE_HTK,
      .has_equal_areas = options->slaney_norm,
      .low_hertz = options->f_min,
      .high_hertz = DLW_OR(options->f_max, (double)nyquist),
      .bin_hertz = (double)nyquist / (double)last_bin,
  };
  return dlw_bands_compute(samples, &recipe, out, error);
}

/// The whole samples in a time, rounded as torchaudio does.
static dlw_status to_samples(const char* name, double milliseconds, int64_t rate, int64_t least,
                             int64_t most, int64_t* out, dlw_error* error) {
  const double count = (double)rate * milliseconds * 0.001;
  DLW_TRY(dlw_real_require(name, milliseconds, count > 0 && count < 0x1p62,
                           "a positive number of milliseconds", error));
  *out = (int64_t)count;
  if (*out >= least && *out <= most) return DLW_OK;
  return DLW_FAIL(error, *out < least ? DLW_INVALID : DLW_RANGE,
                  "%s must come to between %" PRId64 " and %" PRId64 " samples, not %" PRId64, name,
                  least, most, *out);
}

static dlw_status plan_kaldi_frames(const dlw_fbank_options* options, int64_t rate,
                                    dlw_framing* out, dlw_error* error) {
  static const dlw_window WINDOWS[] = {
      [DLW_FBANK_POVEY] = DLW_WINDOW_POVEY,
      [DLW_FBANK_HAMMING] = DLW_WINDOW_HAMMING,
      [DLW_FBANK_HANNING] = DLW_WINDOW_HANN,
      [DLW_FBANK_RECTANGULAR] = DLW_WINDOW_RECTANGULAR,
  };
  const double preemphasis = options->has_preemphasis ? options->preemphasis : 0.97;
  DLW_TRY(dlw_count_require("window", options->window, 0, DLW_FBANK_RECTANGULAR, error));
  DLW_TRY(dlw_real_require("preemphasis", preemphasis, preemphasis >= 0 && preemphasis <= 1,
                           "from 0 to 1", error));
  *out = (dlw_framing){
      .fft_size = 2,
      .edges = options->keep_edges ? DLW_EDGES_KALDI : DLW_EDGES_INSIDE,
      .window = WINDOWS[options->window],
      .is_symmetric = true,
      .gain = 1,
      .removes_mean = true,
      .preemphasis = preemphasis,
  };
  DLW_TRY(to_samples("frameLength", DLW_OR(options->frame_length_ms, 25), rate, 2, DLW_MAX_FFT_SIZE,
                     &out->length, error));
  DLW_TRY(to_samples("frameShift", DLW_OR(options->frame_shift_ms, 10), rate, 1, DLW_MAX_SAMPLES,
                     &out->hop, error));
  out->window_length = out->length;
  while (out->fft_size < out->length) out->fft_size *= 2;
  return DLW_OK;
}

dlw_status dlw_audio_fbank(const dlw_tensor* samples, const dlw_fbank_options* options,
                           dlw_tensor* out, dlw_error* error) {
  const dlw_fbank_options given = options != NULL ? *options : (dlw_fbank_options){0};
  const int64_t rate = DLW_OR(given.sample_rate, 16000);
  DLW_TRY(dlw_samples_require(samples, 1, 1, "[T]", error));
  DLW_TRY(dlw_count_require("sampleRate", rate, 1, DLW_MAX_SAMPLE_RATE, error));
  dlw_bands_recipe recipe = {.exponent = 2, .log_scale = 1, .floor = FLT_EPSILON};
  DLW_TRY(plan_kaldi_frames(&given, rate, &recipe.framing, error));
  const double nyquist = (double)rate / 2;
  const double high = given.f_max > 0 ? given.f_max : nyquist + given.f_max;
  DLW_TRY(dlw_real_require("fMax", given.f_max, high > 0 && high <= nyquist,
                           "within half the sample rate", error));
  recipe.filters = (dlw_filters){
      .count = DLW_OR(given.n_mels, 23),
      .scale = DLW_SCALE_KALDI,
      .low_hertz = given.has_f_min ? given.f_min : 20,
      .high_hertz = high,
      .bin_hertz = (double)rate / (double)recipe.framing.fft_size,
  };
  return dlw_bands_compute(samples, &recipe, out, error);
}
