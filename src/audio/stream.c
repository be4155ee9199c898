// Resampling and framing sound as it arrives.
#include "resampler.h"
#include "support/scratch.h"

enum { MAX_FRAME_SAMPLES = 1 << 28 };

/// The start of a stream's storage. The resampler's floats follow, and then `pasts`.
typedef struct stream_state {
  dlw_resampler resampler;
  int64_t size, hop;
  int64_t channels;
  bool has_channel_axis;
  int64_t received;
  /// For each channel, its last `taps` inputs, and a ring of its last `size` outputs.
  float* pasts;
} stream_state;

static int64_t past_floats(const stream_state* state) {
  return state->resampler.filter.taps + state->size;
}

static void restart(stream_state* state) {
  state->received = 0;
  memset(state->pasts, 0, (size_t)(state->channels * past_floats(state)) * sizeof(float));
}

dlw_status dlw_audio_stream_create(const dlw_audio_stream_options* options, dlw_audio_stream* out,
                                   dlw_error* error) {
  DLW_REQUIRE(options);
  DLW_REQUIRE(out);
  stream_state plan = {
      .size = options->size,
      .hop = DLW_OR(options->hop, options->size),
      .channels = DLW_OR(options->channels, 1),
      .has_channel_axis = options->channels != 0,
  };
  DLW_TRY(dlw_resampler_plan(&options->resample, &plan.resampler, error));
  DLW_TRY(dlw_count_require("channels", plan.channels, 1, DLW_MAX_AUDIO_CHANNELS, error));
  if (plan.size != 0) {
    DLW_TRY(dlw_count_require("size", plan.size, 1, MAX_FRAME_SAMPLES, error));
    DLW_TRY(dlw_count_require("hop", plan.hop, 1, MAX_FRAME_SAMPLES, error));
  } else if (plan.hop != 0) {
    return DLW_FAIL(error, DLW_INVALID, "hop needs a size");
  }
  const int64_t own_floats = dlw_resampler_floats(&plan.resampler);
  const int64_t floats =
      (int64_t)(sizeof plan / sizeof(float)) + own_floats + plan.channels * past_floats(&plan);
  DLW_TRY(dlw_tensor_empty(&floats, NULL, 1, DLW_FLOAT32, &out->state, error));
  stream_state* state = (void*)out->state.storage->data;
  float* memory = (float*)(state + 1);
  *state = plan;
  dlw_resampler_start(&state->resampler, memory);
  state->pasts = memory + own_floats;
  restart(state);
  return DLW_OK;
}

void dlw_audio_stream_release(dlw_audio_stream* stream) {
  if (stream != NULL) dlw_tensor_release(&stream->state);
}

/// The frames that `produced` samples give, if no more follow or if more may.
static int64_t count_frames(const stream_state* state, int64_t produced, bool is_last) {
  const int64_t whole = produced < state->size ? 0 : (produced - state->size) / state->hop + 1;
  const int64_t next = whole * state->hop;
  const int64_t covered = whole == 0 ? 0 : next - state->hop + state->size;
  return whole + (is_last && produced > DLW_MAX(next, covered) ? 1 : 0);
}

/// What one call adds.
typedef struct progress {
  const dlw_tensor* samples;  ///< NULL at the end.
  int64_t produced, fresh;    ///< Resampled samples: before, and now.
  int64_t framed, frames;     ///< Frames: before, and now.
} progress;

static void resample_channel(const stream_state* state, const progress* step, int64_t channel,
                             float* out) {
  const dlw_resampler* resampler = &state->resampler;
  const size_t nbytes = (size_t)resampler->filter.taps * sizeof(float);
  float* past = state->pasts + channel * past_floats(state);
  memcpy(resampler->line, past, nbytes);
  dlw_resampler_feed(resampler, state->received, step->samples, channel, step->samples == NULL,
                     out);
  memcpy(past, resampler->line, nbytes);
}

/// Output number i lies at i % `size` of a ring, so that a push moves no more than it brings.
static void write_ring(float* ring, int64_t size, int64_t first, const float* in, int64_t count) {
  const int64_t early = DLW_MIN(count, size - first % size);
  memcpy(ring + first % size, in, (size_t)early * sizeof(float));
  memcpy(ring, in + early, (size_t)(count - early) * sizeof(float));
}

static void read_ring(const float* ring, int64_t size, int64_t first, float* out, int64_t count) {
  const int64_t early = DLW_MIN(count, size - first % size);
  memcpy(out, ring + first % size, (size_t)early * sizeof(float));
  memcpy(out + early, ring, (size_t)(count - early) * sizeof(float));
}

/// `fresh` has room for the outputs that this step adds.
static void frame_channel(const stream_state* state, const progress* step, int64_t channel,
                          float* fresh, float* out) {
  const int64_t size = state->size;
  const int64_t end = step->produced + step->fresh;
  float* ring = state->pasts + (channel + 1) * past_floats(state) - size;
  resample_channel(state, step, channel, fresh);
  for (int64_t frame = 0; frame < step->frames; frame++, out += size) {
    const int64_t start = (step->framed + frame) * state->hop;
    const int64_t old = DLW_MAX(step->produced - start, 0);
    const int64_t known = DLW_MIN(size, end - start);
    read_ring(ring, size, start, out, old);
    memcpy(out + old, fresh + (start + old - step->produced),
           (size_t)(known - old) * sizeof(float));
    memset(out + known, 0, (size_t)(size - known) * sizeof(float));
  }
  const int64_t kept = DLW_MIN(size, step->fresh);
  write_ring(ring, size, end - kept, fresh + (step->fresh - kept), kept);
}

/// Takes `samples`, or ends the sound for NULL. Nothing changes before all memory is there.
static dlw_status advance(stream_state* state, const dlw_tensor* samples, dlw_tensor* out,
                          dlw_error* error) {
  const bool is_last = samples == NULL;
  const bool has_frames = state->size > 0;
  const int64_t received = state->received + (is_last ? 0 : dlw_samples_length(samples));
  DLW_TRY(dlw_count_require("the number of samples", received, 0, DLW_MAX_SAMPLES, error));
  const int64_t produced = dlw_resampler_count(&state->resampler, received, is_last);
  progress step = {.samples = samples,
                   .produced = dlw_resampler_count(&state->resampler, state->received, false)};
  step.fresh = produced - step.produced;
  dlw_scratch scratch = {.error = error};
  float* fresh = NULL;
  if (has_frames) {
    step.framed = count_frames(state, step.produced, false);
    step.frames = count_frames(state, produced, is_last) - step.framed;
    fresh = dlw_scratch_take(&scratch, step.fresh, sizeof(float));
    DLW_TRY(scratch.status);
  }
  const int64_t shape[] = {state->channels, has_frames ? step.frames : step.fresh, state->size};
  const int32_t first = state->has_channel_axis ? 0 : 1;
  const dlw_status status =
      dlw_tensor_empty(shape + first, NULL, (has_frames ? 3 : 2) - first, DLW_FLOAT32, out, error);
  for (int64_t channel = 0; status == DLW_OK && channel < state->channels; channel++) {
    if (has_frames) {
      frame_channel(state, &step, channel, fresh,
                    dlw_floats_of(out) + channel * step.frames * state->size);
    } else {
      resample_channel(state, &step, channel, dlw_floats_of(out) + channel * step.fresh);
    }
  }
  dlw_scratch_release(&scratch);
  DLW_TRY(status);
  state->received = received;
  if (is_last) restart(state);
  return DLW_OK;
}

static dlw_status state_of(const dlw_audio_stream* stream, stream_state** out, dlw_error* error) {
  DLW_REQUIRE(stream);
  if (stream->state.storage == NULL) return DLW_FAIL(error, DLW_INVALID, "the stream is released");
  *out = (void*)stream->state.storage->data;
  return DLW_OK;
}

dlw_status dlw_audio_stream_push(const dlw_audio_stream* stream, const dlw_tensor* samples,
                                 dlw_tensor* out, dlw_error* error) {
  DLW_REQUIRE(out);
  stream_state* state;
  DLW_TRY(state_of(stream, &state, error));
  const int32_t ndim = state->has_channel_axis ? 2 : 1;
  DLW_TRY(dlw_samples_require(samples, ndim, ndim, ndim == 2 ? "[channels, T]" : "[T]", error));
  if (ndim == 2 && samples->shape[0] != state->channels) {
    return DLW_FAIL(error, DLW_INVALID, "the stream has %" PRId64 " channels, not %" PRId64,
                    state->channels, samples->shape[0]);
  }
  return advance(state, samples, out, error);
}

dlw_status dlw_audio_stream_flush(const dlw_audio_stream* stream, dlw_tensor* out,
                                  dlw_error* error) {
  DLW_REQUIRE(out);
  stream_state* state;
  DLW_TRY(state_of(stream, &state, error));
  return advance(state, NULL, out, error);
}
