// Raw samples and channels, a tile at a time.
#include "audio/kernels/pcm.h"

#include "samples.h"

enum { TILE_SAMPLES = 8192 };
_Static_assert(TILE_SAMPLES >= DLW_MAX_AUDIO_CHANNELS, "a tile holds at least one frame");

DLW_SCRATCH uint8_t raw_tile[TILE_SAMPLES * sizeof(double)];
DLW_SCRATCH float float_tile[TILE_SAMPLES];

static const uint8_t SAMPLE_BYTES[] = {
    [DLW_PCM_INT16] = 2, [DLW_PCM_FLOAT32] = 4, [DLW_PCM_UINT8] = 1, [DLW_PCM_INT24] = 3,
    [DLW_PCM_INT32] = 4, [DLW_PCM_FLOAT64] = 8, [DLW_PCM_ALAW] = 1,  [DLW_PCM_MULAW] = 1,
};

static dlw_status require_channels(int64_t channels, dlw_error* error) {
  return dlw_count_require("the number of channels", channels, 1, DLW_MAX_AUDIO_CHANNELS, error);
}

static dlw_status require_target(const dlw_tensor* target, int64_t channels, dlw_error* error) {
  DLW_TRY(dlw_samples_require(target, 1, 2, "[T] or [channels, T]", error));
  DLW_TRY(dlw_tensor_require_writable(target, error));
  if (target->ndim == 2 && target->shape[0] != channels) {
    return DLW_FAIL(error, DLW_INVALID, "the target has %" PRId64 " channels, not %" PRId64,
                    target->shape[0], channels);
  }
  if (dlw_samples_are_plain(target)) return DLW_OK;
  return DLW_FAIL(error, DLW_LAYOUT, "the target must be aligned float32, with a last stride of 1");
}

/// `count` little-endian samples, from number `first` on.
static const uint8_t* fetch(const dlw_bytes* bytes, const dlw_pcm_format* format, int64_t first,
                            size_t count) {
  const size_t size = SAMPLE_BYTES[format->encoding];
  const int64_t offset = first * (int64_t)size;
  if (bytes->data == NULL) {
    bytes->read(bytes->context, offset, raw_tile, count * size);
  } else {
    const uint8_t* place = (const uint8_t*)bytes->data + offset;
    if (!format->big_endian) return place;
    memcpy(raw_tile, place, count * size);
  }
  if (format->big_endian) dlw_pcm_swap(raw_tile, size, count);
  return raw_tile;
}

static void decode_tile(const uint8_t* raw, const dlw_pcm_format* format, const dlw_tensor* target,
                        int64_t start, size_t count) {
  const size_t channels = (size_t)format->channels;
  float* out = dlw_floats_of(target) + start;
  const bool mixes = target->ndim == 1;
  if (channels == 1) {
    dlw_pcm_to_floats(format->encoding, raw, out, count);
  } else if (mixes && channels == 2 && format->encoding == DLW_PCM_INT16) {
    dlw_pcm_mix_int16_pairs(raw, out, count);
  } else {
    dlw_pcm_to_floats(format->encoding, raw, float_tile, count * channels);
    if (mixes) dlw_channels_mix(float_tile, channels, out, count);
    for (size_t channel = 0; !mixes && channel < channels; channel++) {
      dlw_channels_pick(float_tile, channels, channel,
                        dlw_samples_row(target, (int64_t)channel) + start, count);
    }
  }
}

dlw_status dlw_pcm_decode(const dlw_bytes* bytes, const dlw_pcm_format* format,
                          const dlw_tensor* target, dlw_error* error) {
  DLW_REQUIRE(bytes);
  DLW_REQUIRE(target);
  dlw_pcm_format pcm = format != NULL ? *format : (dlw_pcm_format){0};
  pcm.channels = DLW_OR(pcm.channels, 1);
  DLW_TRY(dlw_count_require("encoding", pcm.encoding, 0, DLW_PCM_MULAW, error));
  DLW_TRY(require_channels(pcm.channels, error));
  DLW_TRY(require_target(target, pcm.channels, error));
  const int64_t length = dlw_samples_length(target);
  const int64_t needed = length * pcm.channels * SAMPLE_BYTES[pcm.encoding];
  if (bytes->nbytes < needed) {
    return DLW_FAIL(error, DLW_RANGE, "the samples need %" PRId64 " bytes, but there are %" PRId64,
                    needed, bytes->nbytes);
  }
  if (needed > 0 && bytes->data == NULL) DLW_REQUIRE(bytes->read);
  const int64_t step = TILE_SAMPLES / pcm.channels;
  for (int64_t start = 0; start < length; start += step) {
    const int64_t count = DLW_MIN(step, length - start);
    const uint8_t* raw = fetch(bytes, &pcm, start * pcm.channels, (size_t)(count * pcm.channels));
    decode_tile(raw, &pcm, target, start, (size_t)count);
  }
  return DLW_OK;
}

dlw_status dlw_pcm_encode(const dlw_tensor* samples, DLDataType dtype, dlw_tensor* out,
                          dlw_error* error) {
  DLW_REQUIRE(out);
  DLW_TRY(dlw_samples_require(samples, 1, 2, "[T] or [channels, T]", error));
  const bool is_int16 = dlw_dtype_equal(dtype, DLW_DTYPE(kDLInt, 16));
  if (!is_int16 && !dlw_dtype_equal(dtype, DLW_FLOAT32)) {
    return DLW_FAIL(error, DLW_INVALID, "dtype must be int16 or float32, not %s",
                    dlw_dtype_name(dtype).text);
  }
  const bool is_mono = samples->ndim == 1;
  dlw_tensor frames = *samples;
  frames.ndim = 2;
  frames.shape[0] = dlw_samples_length(samples);
  frames.strides[0] = samples->strides[samples->ndim - 1];
  frames.shape[1] = is_mono ? 1 : samples->shape[0];
  frames.strides[1] = samples->strides[0];
  DLW_TRY(require_channels(frames.shape[1], error));
  if (!is_int16) return dlw_tensor_to(&frames, DLW_FLOAT32, false, out, error);

  dlw_tensor floats;
  DLW_TRY(dlw_tensor_to(&frames, DLW_FLOAT32, false, &floats, error));
  const dlw_status status = dlw_tensor_empty(frames.shape, NULL, 2, dtype, out, error);
  if (status == DLW_OK) {
    dlw_pcm_from_floats(dlw_floats_of(&floats), (int16_t*)out->storage->data,
                        (size_t)dlw_rows_count(&frames, 2));
  }
  dlw_tensor_release(&floats);
  return status;
}

dlw_status dlw_audio_mix_down(const dlw_tensor* samples, dlw_tensor* out, dlw_error* error) {
  DLW_REQUIRE(out);
  DLW_TRY(dlw_samples_require(samples, 2, 2, "[channels, T]", error));
  const int64_t channels = samples->shape[0];
  const int64_t length = samples->shape[1];
  DLW_TRY(require_channels(channels, error));
  DLW_TRY(dlw_tensor_empty(&length, NULL, 1, DLW_FLOAT32, out, error));
  for (int64_t start = 0; start < length; start += TILE_SAMPLES) {
    const int64_t count = DLW_MIN(TILE_SAMPLES, length - start);
    float* sums = dlw_floats_of(out) + start;
    dlw_samples_read(samples, 0, start, count, sums);
    for (int64_t channel = 1; channel < channels; channel++) {
      dlw_samples_read(samples, channel, start, count, float_tile);
      const float divisor = channel + 1 == channels ? (float)channels : 1;
      dlw_channels_add(float_tile, divisor, sums, (size_t)count);
    }
  }
  return DLW_OK;
}
