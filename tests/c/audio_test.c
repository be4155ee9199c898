// Sound against plain formulas in float64, under the sanitizers, with and without SIMD.
#include "dlw/audio.h"

#include <math.h>

#include "audio/levels.h"
#include "audio/sine.h"
#include "check.h"

static float* floats_of(const dlw_tensor* tensor) { return (float*)bytes_of(tensor); }

static dlw_tensor noise(const int64_t* shape, int32_t ndim) {
  const dlw_tensor tensor = empty(shape, ndim, "float32");
  float* values = floats_of(&tensor);
  for (int64_t i = 0; i < dlw_tensor_numel(&tensor); i++) {
    values[i] = (float)random_below(65536) / 32768 - 1;
  }
  return tensor;
}

static dlw_tensor part_of(dlw_tensor tensor, int64_t start, int64_t stop) {
  const dlw_slice slices[] = {{DLW_OPEN, DLW_OPEN, 1, false}, {start, stop, 1, false}};
  OK(dlw_tensor_slice(&tensor, slices + 2 - tensor.ndim, tensor.ndim, NULL));
  return tensor;
}

static float plain_integer(const uint8_t* bytes, int64_t size, bool big_endian) {
  double value = 0;
  for (int64_t i = 0; i < size; i++) value = (value + bytes[big_endian ? size - 1 - i : i]) / 256;
  return (float)(value >= 0.5 ? 2 * value - 2 : 2 * value);
}

static void check_decoding(const dlw_pcm_format* format, int64_t size, int64_t length) {
  const int64_t channels = format->channels;
  dlw_tensor raw = empty(SHAPE(length * channels * size), "uint8");
  const dlw_bytes bytes = {.data = bytes_of(&raw), .nbytes = raw.shape[0]};
  random_fill(bytes_of(&raw), (size_t)bytes.nbytes);
  dlw_tensor apart = empty(SHAPE(channels, length), "float32");
  dlw_tensor mean = empty(SHAPE(length), "float32");
  dlw_tensor mixed;
  OK(dlw_pcm_decode(&bytes, format, &apart, NULL));
  OK(dlw_pcm_decode(&bytes, format, &mean, NULL));
  OK(dlw_audio_mix_down(&apart, &mixed, NULL));
  for (int64_t i = 0; i < length; i++) {
    float sum = 0;
    for (int64_t channel = 0; channel < channels; channel++) {
      const uint8_t* sample = bytes_of(&raw) + (i * channels + channel) * size;
      const float expected = plain_integer(sample, size, format->big_endian);
      CHECK(floats_of(&apart)[channel * length + i] == expected);
      sum += expected;
    }
    CHECK(floats_of(&mean)[i] == sum / (float)channels);
    CHECK(floats_of(&mixed)[i] == sum / (float)channels);
  }
  dlw_tensor* const all[] = {&raw, &apart, &mean, &mixed};
  for (size_t i = 0; i < COUNT(all); i++) dlw_tensor_release(all[i]);
}

TEST(audio_integers_decode_and_mix_at_every_length) {
  const dlw_pcm_encoding encodings[] = {DLW_PCM_INT16, DLW_PCM_INT24, DLW_PCM_INT32};
  for (int64_t size = 2; size <= 4; size++) {
    for (int64_t channels = 1; channels <= 3; channels++) {
      for (int64_t length = 0; length < 20; length++) {
        const dlw_pcm_format format = {encodings[size - 2], channels, length % 3 == 0};
        check_decoding(&format, size, length < 19 ? length : 8195);
      }
    }
  }
}

TEST(audio_encoding_rounds_half_to_even_and_clamps) {
  const float steps[] = {0.5F, 1.5F, -0.5F, -2.5F, 32767.5F, -32769, INFINITY, NAN, -1e30F};
  const int16_t expected[] = {0, 2, 0, -2, 32767, -32768, 32767, 0, -32768};
  for (int64_t length = 1; length < 20; length++) {
    dlw_tensor samples = empty(SHAPE(length), "float32");
    dlw_tensor out;
    for (int64_t i = 0; i < length; i++) floats_of(&samples)[i] = steps[i % 9] / 32768;
    OK(dlw_pcm_encode(&samples, dtype("int16"), &out, NULL));
    CHECK_LIST(out.shape, length, 1);
    for (int64_t i = 0; i < length; i++) CHECK(((int16_t*)bytes_of(&out))[i] == expected[i % 9]);
    dlw_tensor_release(&samples);
    dlw_tensor_release(&out);
  }
}

static double plain_resample(const float* in, int64_t length, double from, double to, int64_t at) {
  const double cutoff = 0.99 * fmin(from, to) / from;
  double sum = 0;
  for (int64_t i = 0; i < length; i++) {
    const double t = DLW_PI * cutoff * ((double)i - (double)at * from / to);
    if (fabs(t) < 6 * DLW_PI) sum += in[i] * (t == 0 ? 1 : sin(t) / t) * pow(cos(t / 12), 2);
  }
  return sum * cutoff;
}

static const int64_t RATES[][2] = {{3, 1}, {1, 2}, {7, 5}, {441, 160}, {44101, 16000}, {5, 9001}};

TEST(audio_resampling_is_a_windowed_sinc) {
  for (size_t pair = 0; pair < COUNT(RATES); pair++) {
    const dlw_resample_options options = {.from = RATES[pair][0], .to = RATES[pair][1]};
    for (int64_t length = 0; length < (options.to == 9001 ? 3 : 90); length += 1 + length / 3) {
      dlw_tensor samples = noise(SHAPE(length));
      dlw_tensor out;
      int64_t count;
      OK(dlw_audio_resample(&samples, &options, &out, NULL));
      OK(dlw_audio_resampled_length(length, &options, &count, NULL));
      CHECK(count == (length * options.to + options.from - 1) / options.from);
      CHECK(out.shape[0] == count);
      for (int64_t i = 0; i < count; i++) {
        const double expected = plain_resample(floats_of(&samples), length, (double)options.from,
                                               (double)options.to, i);
        CHECK(fabs(floats_of(&out)[i] - expected) < 2e-6);
      }
      dlw_tensor_release(&samples);
      dlw_tensor_release(&out);
    }
  }
}

/// Consumes `ready`, which must be the part of `whole` from `*done` on.
static void check_continues(dlw_tensor* ready, const dlw_tensor* whole, int64_t* done) {
  const dlw_tensor expected = part_of(*whole, *done, *done + ready->shape[1]);
  bool same;
  OK(dlw_tensor_equals(ready, &expected, &same, NULL));
  CHECK(same);
  *done += ready->shape[1];
  dlw_tensor_release(ready);
}

TEST(audio_streams_of_channels_equal_one_resampling) {
  for (size_t pair = 0; pair + 1 < COUNT(RATES); pair++) {
    const dlw_audio_stream_options options = {
        .resample = {.from = RATES[pair][0], .to = RATES[pair][1]}, .channels = 2};
    dlw_tensor samples = noise(SHAPE(2, 9000));
    dlw_tensor whole;
    dlw_tensor ready;
    dlw_audio_stream stream;
    OK(dlw_audio_resample(&samples, &options.resample, &whole, NULL));
    OK(dlw_audio_stream_create(&options, &stream, NULL));
    int64_t done = 0;
    for (int64_t start = 0, count = 0; start < 9000; start += count) {
      count = random_below(start < 500 ? 20 : 6000);
      const dlw_tensor piece = part_of(samples, start, start + count);
      OK(dlw_audio_stream_push(&stream, &piece, &ready, NULL));
      check_continues(&ready, &whole, &done);
    }
    OK(dlw_audio_stream_flush(&stream, &ready, NULL));
    check_continues(&ready, &whole, &done);
    CHECK(done == whole.shape[1]);
    dlw_audio_stream_release(&stream);
    dlw_audio_stream_release(&stream);
    CHECK(dlw_audio_stream_flush(&stream, &ready, NULL) == DLW_INVALID);
    dlw_tensor_release(&samples);
    dlw_tensor_release(&whole);
  }
}

TEST(audio_streams_frame_each_channel) {
  const dlw_audio_stream_options options = {{.from = 8}, .size = 4, .hop = 3, .channels = 2};
  dlw_tensor samples = noise(SHAPE(2, 8));
  dlw_tensor frames;
  dlw_tensor rest;
  dlw_audio_stream stream;
  OK(dlw_audio_stream_create(&options, &stream, NULL));
  OK(dlw_audio_stream_push(&stream, &samples, &frames, NULL));
  OK(dlw_audio_stream_flush(&stream, &rest, NULL));
  CHECK_LIST(frames.shape, 2, 2, 4);
  CHECK_LIST(rest.shape, 2, 1, 4);
  const float* in = floats_of(&samples);
  for (int i = 0; i < 16; i++)
    CHECK(floats_of(&frames)[i] == in[i / 8 * 8 + i / 4 % 2 * 3 + i % 4]);
  for (int i = 0; i < 8; i++)
    CHECK(floats_of(&rest)[i] == (i % 4 < 2 ? in[i / 4 * 8 + 6 + i % 4] : 0));
  dlw_audio_stream_release(&stream);
  dlw_tensor* const all[] = {&samples, &frames, &rest};
  for (size_t i = 0; i < COUNT(all); i++) dlw_tensor_release(all[i]);
}

/// Bin `k` of one frame under a periodic Hamming window.
static void plain_bin(const float* frame, int64_t size, int64_t k, double bin[2]) {
  bin[0] = bin[1] = 0;
  for (int64_t i = 0; i < size; i++) {
    const double turn = 2 * DLW_PI * (double)i / (double)size;
    const double value = frame[i] * (0.54 - 0.46 * cos(turn));
    bin[0] += value * cos(turn * (double)k);
    bin[1] -= value * sin(turn * (double)k);
  }
}

TEST(audio_transforms_of_every_small_size_equal_the_sum_and_invert) {
  for (int64_t size = 2; size <= 66; size++) {
    const int64_t frames = 1 + size % 9;
    const dlw_stft_options options = {
        .n_fft = size, .hop_length = 2, .window = DLW_STFT_HAMMING, .uncentered = true};
    dlw_tensor samples = noise(SHAPE(size + 2 * (frames - 1)));
    dlw_tensor spectrum;
    dlw_tensor back;
    OK(dlw_audio_stft(&samples, &options, &spectrum, NULL));
    CHECK_LIST(spectrum.shape, size / 2 + 1, frames);
    for (int64_t i = 0; i < dlw_tensor_numel(&spectrum); i++) {
      double bin[2];
      plain_bin(floats_of(&samples) + 2 * (i % frames), size, i / frames, bin);
      const float* actual = floats_of(&spectrum) + 2 * i;
      CHECK(hypot(actual[0] - bin[0], actual[1] - bin[1]) < 1e-5);
    }
    OK(dlw_audio_istft(&spectrum, &options, NULL, &back, NULL));
    bool close;
    OK(dlw_tensor_all_close(&back, &samples, 0, 1e-5, &close, NULL));
    CHECK(close);
    dlw_tensor* const all[] = {&samples, &spectrum, &back};
    for (size_t i = 0; i < COUNT(all); i++) dlw_tensor_release(all[i]);
  }
}

static double plain_mel_band(const float* frame, int64_t band, int64_t bands, double power) {
  double corners[3];
  for (int i = 0; i < 3; i++) {
    corners[i] = 700 * (pow(1 + 4000.0 / 700, (double)(band + i) / (double)(bands + 1)) - 1);
  }
  double sum = 0;
  for (int64_t k = 0; k <= 16; k++) {
    double bin[2];
    plain_bin(frame, 32, k, bin);
    const double rise = (250 * (double)k - corners[0]) / (corners[1] - corners[0]);
    const double fall = (corners[2] - 250 * (double)k) / (corners[2] - corners[1]);
    sum += fmax(0, fmin(rise, fall)) * pow(hypot(bin[0], bin[1]), power);
  }
  return sum;
}

TEST(audio_mel_bands_are_triangles_over_powers) {
  for (int64_t frames = 1; frames <= 9; frames++) {
    const dlw_mel_options options = {
        .stft = {.n_fft = 32, .window = DLW_STFT_HAMMING, .uncentered = true},
        .sample_rate = 8000,
        .n_mels = 3 * frames,
        .power = (double)frames / 2};
    dlw_tensor samples = noise(SHAPE(16 * (frames + 1)));
    dlw_tensor out;
    OK(dlw_audio_mel_spectrogram(&samples, &options, &out, NULL));
    CHECK_LIST(out.shape, options.n_mels, frames);
    for (int64_t i = 0; i < dlw_tensor_numel(&out); i++) {
      const double expected = plain_mel_band(floats_of(&samples) + 16 * (i % frames), i / frames,
                                             options.n_mels, options.power);
      CHECK(fabs(floats_of(&out)[i] - expected) < 1e-4 * (1 + expected));
    }
    dlw_tensor_release(&samples);
    dlw_tensor_release(&out);
  }
}

TEST(audio_fbank_frames_do_not_depend_on_their_neighbours) {
  dlw_tensor samples = noise(SHAPE(400 + 8 * 160));
  dlw_tensor whole;
  dlw_tensor single;
  OK(dlw_audio_fbank(&samples, NULL, &whole, NULL));
  CHECK_LIST(whole.shape, 9, 23);
  for (int64_t frame = 0; frame < 9; frame++) {
    const dlw_tensor part = part_of(samples, 160 * frame, 160 * frame + 400);
    OK(dlw_audio_fbank(&part, NULL, &single, NULL));
    for (int i = 0; i < 23; i++) CHECK(floats_of(&single)[i] == floats_of(&whole)[23 * frame + i]);
    dlw_tensor_release(&single);
  }
  dlw_tensor_release(&whole);
  for (int64_t length = 7; length < 30; length++) {
    const dlw_fbank_options options = {.sample_rate = 1000,
                                       .frame_length_ms = 7,
                                       .frame_shift_ms = 1 + random_below(20),
                                       .keep_edges = true};
    const dlw_tensor part = part_of(samples, 0, length);
    dlw_tensor exact;  // so that the sanitizers see a mirror that reaches too far
    OK(dlw_tensor_clone(&part, &exact, NULL));
    OK(dlw_audio_fbank(&exact, &options, &single, NULL));
    const int64_t hop = (int64_t)options.frame_shift_ms;
    CHECK_LIST(single.shape, (length + hop / 2) / hop, 23);
    dlw_tensor_release(&single);
    dlw_tensor_release(&exact);
  }
  dlw_tensor_release(&samples);
}

TEST(audio_levels_equal_their_formulas_at_every_length) {
  for (int64_t length = 2; length < 40; length++) {
    dlw_tensor samples = noise(SHAPE(length));
    float* values = floats_of(&samples);
    double plain[40];
    double peak = -INFINITY;
    for (int64_t i = 0; i < length; i++) {
      plain[i] = values[i] - (i > 0 ? 0.5 * values[i - 1] : 0);
      peak = fmax(peak, plain[i]);
    }
    OK(dlw_samples_preemphasize(&samples, 0.5, NULL));
    OK(dlw_features_rescale(&samples, 1, 3, 2, NULL));
    double mean = 0;
    double squares = 0;
    for (int64_t i = 0; i < length; i++) {
      plain[i] = (fmax(plain[i], peak - 1) - 3) * 2;
      CHECK(values[i] == plain[i]);
      mean += plain[i] / (double)length;
    }
    for (int64_t i = 0; i < length; i++) squares += pow(plain[i] - mean, 2);
    OK(dlw_features_standardize(&samples, &(dlw_standardizing){0}, NULL));
    for (int64_t i = 0; i < length; i++) {
      CHECK(fabs(values[i] - (plain[i] - mean) / sqrt(squares / (double)length)) < 1e-4);
    }
    dlw_tensor_release(&samples);
  }
}

#define REFUSES(status, function, type, ...) \
  CHECK(function(&samples, &(type){__VA_ARGS__}, &out, NULL) == (status))

TEST(audio_functions_refuse_bad_arguments) {
  dlw_tensor samples = noise(SHAPE(100));
  dlw_tensor out = {0};
  const dlw_resample_options rates = {.from = 2, .to = 1};
  CHECK(dlw_audio_resample(NULL, &rates, &out, NULL) == DLW_INVALID);
  CHECK(dlw_audio_resample(&samples, NULL, &out, NULL) == DLW_INVALID);
  CHECK(dlw_audio_resample(&samples, &rates, NULL, NULL) == DLW_INVALID);
  CHECK(dlw_audio_resampled_length(-1, &rates, &out.offset, NULL) == DLW_INVALID);
  CHECK(dlw_audio_resampled_length(INT64_MAX, &rates, &out.offset, NULL) == DLW_RANGE);
  REFUSES(DLW_INVALID, dlw_audio_resample, dlw_resample_options, .from = 0);
  REFUSES(DLW_RANGE, dlw_audio_resample, dlw_resample_options, .from = 1, .to = 768001);
  REFUSES(DLW_INVALID, dlw_audio_resample, dlw_resample_options, .from = 1, .rolloff = NAN);
  REFUSES(DLW_RANGE, dlw_audio_resample, dlw_resample_options, 2, 1, .rolloff = 1e-300);
  REFUSES(DLW_RANGE, dlw_audio_resample, dlw_resample_options, .from = 1, .window = 2);
  REFUSES(DLW_INVALID, dlw_audio_stft, dlw_stft_options, .n_fft = 0);
  REFUSES(DLW_INVALID, dlw_audio_stft, dlw_stft_options, .n_fft = 8, .hop_length = -1);
  REFUSES(DLW_RANGE, dlw_audio_stft, dlw_stft_options, .n_fft = 8, .hop_length = INT64_MAX);
  REFUSES(DLW_RANGE, dlw_audio_stft, dlw_stft_options, .n_fft = 200);
  REFUSES(DLW_INVALID, dlw_audio_mel_spectrogram, dlw_mel_options, .sample_rate = 0);
  REFUSES(DLW_INVALID, dlw_audio_mel_spectrogram, dlw_mel_options, .sample_rate = 8, .f_min = NAN);
  REFUSES(DLW_INVALID, dlw_audio_fbank, dlw_fbank_options, .frame_length_ms = INFINITY);
  REFUSES(DLW_INVALID, dlw_audio_fbank, dlw_fbank_options, .f_max = NAN);
  REFUSES(DLW_RANGE, dlw_audio_fbank, dlw_fbank_options, .window = 4);
  CHECK(dlw_audio_istft(&samples, &(dlw_stft_options){.n_fft = 8}, NULL, &out, NULL) ==
        DLW_UNSUPPORTED);
  CHECK(dlw_audio_mix_down(&samples, &out, NULL) == DLW_INVALID);
  CHECK(dlw_pcm_encode(&samples, dtype("int8"), &out, NULL) == DLW_INVALID);
  CHECK(dlw_pcm_decode(&(dlw_bytes){.data = "", .nbytes = 1}, NULL, &samples, NULL) == DLW_RANGE);
  CHECK(dlw_pcm_decode(&(dlw_bytes){.nbytes = 200}, NULL, &samples, NULL) == DLW_INVALID);
  CHECK(dlw_pcm_decode(NULL, NULL, &samples, NULL) == DLW_INVALID);
  dlw_audio_stream stream;
  CHECK(dlw_audio_stream_create(&(dlw_audio_stream_options){rates, .hop = 1}, &stream, NULL) ==
        DLW_INVALID);
  CHECK(dlw_audio_stream_push(NULL, &samples, &out, NULL) == DLW_INVALID);
  CHECK(out.storage == NULL);
  dlw_tensor_release(&samples);
}

TEST(audio_sines_equal_those_of_libm) {
  for (int step = -4000; step <= 4000; step++) {
    const double x = step / 1000.0;
    CHECK(fabs(dlw_sin_pi(x) - sin(DLW_PI * x)) < 3e-15);
    CHECK(fabs(dlw_cos_pi(x) - cos(DLW_PI * x)) < 3e-15);
  }
  CHECK(dlw_sin_pi(1023) == 0);
}
