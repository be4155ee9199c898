#include "resampler.h"

#include <math.h>

#include "sine.h"

enum {
  MAX_WIDTH = 1024,
  MAX_TAPS = 1 << 24,
  /// With this many rows between two zero crossings, blending neighbours errs by under 1e-6.
  ROWS_PER_CROSSING = 2048,
  BLOCK_SAMPLES = 4096,
};

static const double DEFAULT_BETA = 14.769656459379492;

static int32_t common_factor(int32_t a, int32_t b) {
  for (int32_t rest = a % b; rest != 0; rest = a % b) {
    a = b;
    b = rest;
  }
  return b;
}

static dlw_status require_window(const dlw_resample_options* options, dlw_error* error) {
  DLW_TRY(dlw_count_require("window", options->window, 0, DLW_SINC_KAISER, error));
  if (!options->has_beta) return DLW_OK;
  if (options->window != DLW_SINC_KAISER) {
    return DLW_FAIL(error, DLW_INVALID, "beta needs the window 'kaiser'");
  }
  const double beta = options->beta;
  return dlw_real_require("beta", beta, beta >= 0 && beta <= 80, "from 0 to 80", error);
}

dlw_status dlw_resampler_plan(const dlw_resample_options* options, dlw_resampler* out,
                              dlw_error* error) {
  DLW_REQUIRE(options);
  const int64_t to_rate = DLW_OR(options->to, options->from);
  const int64_t width = DLW_OR(options->width, 6);
  const double rolloff = DLW_OR(options->rolloff, 0.99);
  DLW_TRY(dlw_count_require("the sample rate from", options->from, 1, DLW_MAX_SAMPLE_RATE, error));
  DLW_TRY(dlw_count_require("the sample rate to", to_rate, 1, DLW_MAX_SAMPLE_RATE, error));
  DLW_TRY(dlw_count_require("width", width, 1, MAX_WIDTH, error));
  DLW_TRY(dlw_real_require("rolloff", rolloff, rolloff > 0 && rolloff <= 1,
                           "above 0, and at most 1", error));
  DLW_TRY(require_window(options, error));

  const int32_t factor = common_factor((int32_t)options->from, (int32_t)to_rate);
  const int32_t from = (int32_t)options->from / factor;
  const int32_t to = (int32_t)to_rate / factor;
  if (from == to) {
    *out = (dlw_resampler){.filter = {.from = 1, .to = 1}};
    return DLW_OK;
  }
  const double cutoff = rolloff * DLW_MIN(from, to) / from;
  if (2 * (double)width > cutoff * (double)MAX_TAPS) {
    return DLW_FAIL(
        error, DLW_RANGE,
        "the filter would span over %d samples: use a smaller width or a greater rolloff",
        MAX_TAPS);
  }
  const int32_t reach = (int32_t)((double)width / cutoff);
  const int32_t taps = (2 * reach + 2 + 3) / 4 * 4;
  const double beta = options->has_beta ? options->beta : DEFAULT_BETA;
  // Such a window does not fall to 0, which leaves a corner at each end of the filter.
  const int32_t fineness = beta < 4 ? 8 * ROWS_PER_CROSSING : ROWS_PER_CROSSING;
  const int32_t rows = (int32_t)ceil(fineness * cutoff);
  *out = (dlw_resampler){
      .filter = {.from = from, .to = to, .taps = taps, .rows = DLW_MIN(rows, to)},
      .reach = reach,
      .block = DLW_MAX(BLOCK_SAMPLES, taps),
      .width = (int32_t)width,
      .cutoff = cutoff,
      .is_kaiser = options->window == DLW_SINC_KAISER,
      .beta = beta,
  };
  return DLW_OK;
}

static int64_t stored_rows(const dlw_polyphase* filter) {
  return filter->rows + (filter->rows < filter->to ? 1 : 0);
}

int64_t dlw_resampler_floats(const dlw_resampler* resampler) {
  return (stored_rows(&resampler->filter) + 1) * resampler->filter.taps + resampler->block;
}

/// The modified Bessel function I0 of the root of `square`, by its series.
static double bessel(double square) {
  double sum = 1;
  double term = 1;
  for (int32_t k = 1; term > sum * 1e-12; k++) {
    term *= square / (4.0 * k * k);
    sum += term;
  }
  return sum;
}

/// The windowed sinc at `t` zero crossings from its middle, before it is scaled.
static double weight_at(const dlw_resampler* resampler, double t) {
  const double part = t / resampler->width;
  if (fabs(part) >= 1) return 0;
  const double window = resampler->is_kaiser
                            ? bessel(resampler->beta * resampler->beta * (1 - part * part))
                            : 0.5 + 0.5 * dlw_cos_pi(part);
  return t == 0 ? window : window * dlw_sin_pi(t) / (DLW_PI * t);
}

void dlw_resampler_start(dlw_resampler* resampler, float* memory) {
  dlw_polyphase* filter = &resampler->filter;
  filter->weights = memory;
  const double scale = filter->taps > 0 ? resampler->cutoff / weight_at(resampler, 0) : 0;
  for (int32_t row = 0; row < stored_rows(filter); row++) {
    for (int32_t tap = 0; tap < filter->taps; tap++) {
      const double distance = tap - resampler->reach - (double)row / filter->rows;
      *memory++ = (float)(scale * weight_at(resampler, distance * resampler->cutoff));
    }
  }
  resampler->line = memset(memory, 0, (size_t)filter->taps * sizeof(float));
}

int64_t dlw_resampler_count(const dlw_resampler* resampler, int64_t received, bool is_last) {
  const dlw_polyphase* filter = &resampler->filter;
  const int64_t lookahead = is_last || filter->taps == 0 ? 0 : filter->taps - resampler->reach - 1;
  const int64_t settled = DLW_MAX(received - lookahead, 0);
  return (settled * filter->to + filter->from - 1) / filter->from;
}

/// Writes the outputs from number `first` up to `end`, whose inputs are in the line.
static void filter_line(const dlw_resampler* resampler, int64_t received, int64_t first,
                        int64_t end, float* out) {
  const dlw_polyphase* filter = &resampler->filter;
  if (first == end) return;
  const int64_t time = first * filter->from;
  const int64_t start = time / filter->to - resampler->reach - (received - filter->taps);
  dlw_polyphase_run(filter, resampler->line + start, (int32_t)(time % filter->to), out,
                    (size_t)(end - first));
}

void dlw_resampler_feed(const dlw_resampler* resampler, int64_t received, const dlw_tensor* samples,
                        int64_t row, bool is_last, float* out) {
  const int64_t length = samples != NULL ? dlw_samples_length(samples) : 0;
  const size_t taps = (size_t)resampler->filter.taps;
  if (taps == 0) {
    dlw_samples_read(samples, row, 0, length, out);
    return;
  }
  float* line = resampler->line;
  int64_t written = dlw_resampler_count(resampler, received, false);
  for (int64_t done = 0; done < length; done += resampler->block) {
    const int64_t count = DLW_MIN(resampler->block, length - done);
    const int64_t ready = dlw_resampler_count(resampler, received + count, false);
    dlw_samples_read(samples, row, done, count, line + taps);
    filter_line(resampler, received, written, ready, out);
    memmove(line, line + count, taps * sizeof(float));
    out += ready - written;
    written = ready;
    received += count;
  }
  if (!is_last) return;
  memset(line + taps, 0, taps * sizeof(float));
  filter_line(resampler, received, written, dlw_resampler_count(resampler, received, true), out);
  memset(line, 0, taps * sizeof(float));
}
