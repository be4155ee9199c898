#include "framer.h"

#include "audio/kernels/frames.h"
#include "sine.h"

dlw_status dlw_framing_validate(const dlw_framing* framing, dlw_error* error) {
  DLW_TRY(dlw_count_require("nFft", framing->fft_size, 2, DLW_MAX_FFT_SIZE, error));
  DLW_TRY(dlw_count_require("a frame's length", framing->length, 2, framing->fft_size, error));
  DLW_TRY(dlw_count_require("hopLength", framing->hop, 1, DLW_MAX_SAMPLES, error));
  if (framing->window_length >= 1 && framing->window_length <= framing->length) return DLW_OK;
  return DLW_FAIL(error, DLW_INVALID, "winLength must be from 1 to nFft, %" PRId64 ", not %" PRId64,
                  framing->length, framing->window_length);
}

static dlw_status require_window(const dlw_tensor* window, dlw_error* error) {
  if (!dlw_dtype_is_float(window->dtype)) {
    return DLW_FAIL(error, DLW_UNSUPPORTED, "the window must be floats, not %s",
                    dlw_dtype_name(window->dtype).text);
  }
  if (window->ndim != 1) {
    return DLW_FAIL(error, DLW_INVALID, "the window must have the shape [winLength], not %s",
                    dlw_list_format(window->shape, window->ndim).text);
  }
  return dlw_tensor_require_reals(window, error);
}

dlw_status dlw_framing_of_stft(const dlw_stft_options* options, dlw_default_hop default_hop,
                               dlw_framing* out, dlw_error* error) {
  DLW_REQUIRE(options);
  DLW_TRY(dlw_count_require("window", options->window, 0, DLW_STFT_HAMMING, error));
  const dlw_tensor* window = options->window_samples;
  if (window != NULL) DLW_TRY(require_window(window, error));
  const int64_t window_length =
      DLW_OR(options->win_length, window != NULL ? window->shape[0] : options->n_fft);
  if (window != NULL && window->shape[0] != window_length) {
    return DLW_FAIL(error, DLW_INVALID,
                    "the window has %" PRId64 " samples, but winLength is %" PRId64,
                    window->shape[0], window_length);
  }
  const int64_t hop = default_hop == DLW_HOP_HALF_WINDOW ? window_length / 2 : options->n_fft / 4;
  const dlw_edges padding = options->pad_zeros ? DLW_EDGES_ZEROS : DLW_EDGES_REFLECT;
  *out = (dlw_framing){
      .fft_size = options->n_fft,
      .length = options->n_fft,
      .hop = DLW_OR(options->hop_length, DLW_MAX(hop, 1)),
      .edges = options->uncentered ? DLW_EDGES_INSIDE : padding,
      .window = options->window == DLW_STFT_HAMMING ? DLW_WINDOW_HAMMING : DLW_WINDOW_HANN,
      .window_length = window_length,
      .window_samples = window,
      .gain = 1,
  };
  return dlw_framing_validate(out, error);
}

/// How many samples before the clip the first frame starts.
static int64_t lead_of(const dlw_framing* framing) {
  if (framing->edges == DLW_EDGES_INSIDE) return 0;
  return framing->length / 2 - (framing->edges == DLW_EDGES_KALDI ? framing->hop / 2 : 0);
}

dlw_status dlw_framing_count(const dlw_framing* framing, int64_t length, int64_t* out,
                             dlw_error* error) {
  const bool is_kaldi = framing->edges == DLW_EDGES_KALDI;
  const int64_t lead = lead_of(framing);
  if (framing->edges == DLW_EDGES_REFLECT && length <= lead) {
    return DLW_FAIL(error, DLW_RANGE,
                    "a clip of %" PRId64 " samples is too short to reflect: frames of %" PRId64
                    " need more than %" PRId64,
                    length, framing->length, lead);
  }
  const int64_t padded = is_kaldi ? length : length + 2 * lead;
  if (padded < framing->length) {
    return DLW_FAIL(error, DLW_RANGE,
                    "a clip of %" PRId64 " samples is too short for one frame of %" PRId64, length,
                    framing->length);
  }
  *out = is_kaldi ? (length + framing->hop / 2) / framing->hop
                  : (padded - framing->length) / framing->hop + 1;
  return DLW_OK;
}

static double window_at(const dlw_framing* framing, int64_t index) {
  const int64_t length = framing->window_length;
  if (length == 1 || framing->window == DLW_WINDOW_RECTANGULAR) return 1;
  const int64_t period = framing->is_symmetric ? length - 1 : length;
  const double cosine = dlw_cos_pi(2 * (double)index / (double)period);
  if (framing->window == DLW_WINDOW_HAMMING) return 0.54 - 0.46 * cosine;
  const double hann = 0.5 - 0.5 * cosine;
  return framing->window == DLW_WINDOW_POVEY && hann > 0 ? 1 + expm1(0.85 * log(hann)) : hann;
}

dlw_framer dlw_framer_create(const dlw_framing* framing, dlw_scratch* scratch) {
  dlw_framer framer = {.framing = framing};
  framer.window = dlw_scratch_take(scratch, framing->length, sizeof(float));
  framer.outside = dlw_scratch_take(scratch, framing->length, sizeof(dlw_lanes));
  framer.transform = dlw_transform_create((size_t)framing->fft_size, scratch);
  if (scratch->status != DLW_OK) return framer;
  memset(framer.window, 0, (size_t)framing->length * sizeof(float));
  float* window = framer.window + (framing->length - framing->window_length) / 2;
  const dlw_tensor* given = framing->window_samples;
  if (given != NULL) dlw_samples_read(given, 0, 0, framing->window_length, window);
  for (int64_t i = 0; i < framing->window_length; i++) {
    window[i] = (float)(framing->gain * (given != NULL ? window[i] : window_at(framing, i)));
  }
  return framer;
}

/// A frame that passes an end. dlw_framing_count() has seen to it that one reflection is enough.
static const float* pad_frame(const dlw_framing* framing, const float* row, int64_t length,
                              int64_t start, float* out) {
  const int64_t repeat = framing->edges == DLW_EDGES_KALDI ? 1 : 0;
  for (int64_t i = 0; i < framing->length; i++) {
    const int64_t at = start + i;
    const bool is_inside = at >= 0 && at < length;
    const int64_t mirrored = at < 0 ? -at - repeat : 2 * (length - 1) + repeat - at;
    out[i] = !is_inside && framing->edges == DLW_EDGES_ZEROS ? 0 : row[is_inside ? at : mirrored];
  }
  return out;
}

bool dlw_framer_load(const dlw_framer* framer, const float* row, int64_t length, int64_t first,
                     size_t count) {
  const dlw_framing* framing = framer->framing;
  const size_t size = (size_t)framing->length;
  const float* frames[DLW_LANES];
  bool is_silent = true;
  int64_t start = first * framing->hop - lead_of(framing);
  for (size_t lane = 0; lane < DLW_LANES; lane++, start += framing->hop) {
    if (lane > 0 && lane >= count) {
      frames[lane] = frames[0];
    } else if (start >= 0 && start + framing->length <= length) {
      frames[lane] = row + start;
    } else {
      frames[lane] = pad_frame(framing, row, length, start, framer->outside + lane * size);
    }
    is_silent = is_silent && dlw_frame_is_silent(frames[lane], size);
  }
  if (is_silent) return false;
  dlw_lanes* out = dlw_transform_frames(&framer->transform);
  if (framing->removes_mean || framing->preemphasis != 0) {
    dlw_frames_gather_conditioned(frames, framing->removes_mean, (float)framing->preemphasis,
                                  framer->window, out, size);
  } else {
    dlw_frames_gather(frames, framer->window, out, size);
  }
  memset(out + size, 0, (framer->transform.size - size) * sizeof *out);
  return true;
}
