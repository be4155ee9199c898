// Quantization against its formulas, under the sanitizers, with and without SIMD.
#include "dlw/quantize.h"

#include <math.h>
#include <stdlib.h>

#include "quantize/kernels/encodings.h"
#include "refusals.h"

static float* floats_of(const dlw_tensor* tensor) { return (float*)bytes_of(tensor); }

/// FNV-1a of the values' bits, with 0 for any NaN.
static uint32_t hash_of(const float* values, size_t count) {
  uint32_t hash = 2166136261U;
  for (size_t i = 0; i < count; i++) {
    uint32_t bits = 0;
    if (!isnan(values[i])) memcpy(&bits, &values[i], sizeof bits);
    hash = (hash ^ bits ^ bits >> 16) * 16777619U;
  }
  return hash;
}

/// What ggml gives for 9 blocks whose byte number i is (i * i * 31 + i * 7 + i / 5) % 256.
static const struct {
  int number;
  uint32_t hash;
} GGML_HASHES[] = {
    {2, 0x6151270a},  {3, 0x0d4a660f},  {6, 0xb1b0790e},  {7, 0x21be3f91},
    {8, 0x26204f89},  {10, 0xce3d330e}, {11, 0x33a0f129}, {12, 0xc341df6e},
    {13, 0xb6dbeef9}, {14, 0xed83b4c6}, {20, 0x6461295a}, {23, 0xf0808c2a},
    {34, 0xe46fbdf9}, {35, 0x1a5fca1d}, {39, 0xdbab66e5}, {40, 0xa6101f9d},
};

TEST(decoders_equal_ggml_and_stay_inside_their_blocks) {
  for (size_t i = 0; i < COUNT(GGML_HASHES); i++) {
    const dlw_encoding* encoding = &DLW_ENCODINGS[GGML_HASHES[i].number];
    const size_t nbytes = (size_t)9 * encoding->block_bytes;
    const size_t count = (size_t)9 * encoding->block_values;
    uint8_t* odd = malloc(nbytes + 1);
    float* values = malloc(count * sizeof *values);
    for (size_t j = 0; j < nbytes; j++) odd[j + 1] = (uint8_t)(j * j * 31 + j * 7 + j / 5);
    encoding->decode(odd + 1, values, 9);
    CHECK(hash_of(values, count) == GGML_HASHES[i].hash);

    dlw_tensor bytes = empty(SHAPE(3, (int64_t)nbytes / 3), "uint8");
    memcpy(bytes_of(&bytes), odd + 1, nbytes);
    dlw_tensor decoded;
    OK(dlw_tensor_dequantize_blocks(&bytes, GGML_HASHES[i].number, dtype("float32"), &decoded,
                                    NULL));
    CHECK_LIST(decoded.shape, 3, (int64_t)count / 3);
    CHECK(hash_of(floats_of(&decoded), count) == GGML_HASHES[i].hash);
    dlw_tensor_release(&bytes);
    dlw_tensor_release(&decoded);
    free(odd);
    free(values);
  }
}

static void check_round_trip(const int64_t shape[2], const int64_t block[2]) {
  dlw_tensor values = empty(shape, 2, "float32");
  const int64_t count = shape[0] * shape[1];
  for (int64_t i = 0; i < count; i++) floats_of(&values)[i] = (float)random_below(2001) - 1000;
  dlw_tensor scale;
  dlw_tensor codes;
  dlw_tensor restored;
  dlw_quantize_options options = {.zero_point = -3, .block = block, .block_ndim = 2};
  OK(dlw_tensor_quantize(&values, dtype("int8"), &options, &codes, &scale, NULL));
  options.scales = &scale;
  OK(dlw_tensor_dequantize(&codes, dtype("float32"), &options, &restored, NULL));
  for (int64_t i = 0; i < count; i++) {
    const float step =
        floats_of(&scale)[i / shape[1] / block[0] * scale.shape[1] + i % shape[1] / block[1]];
    const float steps = rintf(floats_of(&values)[i] / step);
    const float code = fmaxf(steps - 3, -128);
    CHECK(fabsf(steps) <= 127);
    CHECK((int8_t)bytes_of(&codes)[i] == code);
    CHECK(floats_of(&restored)[i] == (code + 3) * step);
  }
  dlw_tensor_release(&values);
  dlw_tensor_release(&scale);
  dlw_tensor_release(&codes);
  dlw_tensor_release(&restored);
}

TEST(linear_codes_follow_their_formula_in_blocks_of_any_size) {
  for (int round = 0; round < 200; round++) {
    check_round_trip(LIST(random_below(40), random_below(140)),
                     LIST(1 + random_below(4), 1 + random_below(round % 2 ? 4 : 150)));
  }
}

TEST(no_options_choose_one_scale_and_restore_with_a_scale_of_1) {
  // An odd address and a flip, which the tiles must both undo.
  uint8_t memory[1 + 3 * sizeof(float)];
  memcpy(memory + 1, (float[]){254, -100, 3}, sizeof memory - 1);
  dlw_tensor values;
  dlw_tensor codes;
  dlw_tensor scale;
  dlw_tensor restored;
  OK(dlw_tensor_wrap(memory + 1, sizeof memory - 1, LIST(3), NULL, 1, dtype("float32"), NULL, NULL,
                     &values, NULL));
  OK(dlw_tensor_flip(&values, 0, NULL));
  OK(dlw_tensor_quantize(&values, dtype("int8"), NULL, &codes, &scale, NULL));
  OK(dlw_tensor_dequantize(&codes, dtype("float32"), NULL, &restored, NULL));
  CHECK(scale.ndim == 0 && floats_of(&scale)[0] == 2);
  const float* steps = floats_of(&restored);
  CHECK(steps[0] == 2 && steps[1] == -50 && steps[2] == 127);
  dlw_tensor_release(&values);
  dlw_tensor_release(&codes);
  dlw_tensor_release(&scale);
  dlw_tensor_release(&restored);
}

TEST(an_encoding_is_found_by_name_and_described) {
  int32_t number;
  dlw_encoding_info info;
  OK(dlw_encoding_parse("Q4_K", &number, NULL));
  OK(dlw_encoding_describe(number, &info, NULL));
  CHECK(number == 12 && strcmp(info.name, "Q4_K") == 0);
  CHECK(info.block_values == 256 && info.block_bytes == 144 && info.is_decoded);
  INVALID(dlw_encoding_parse, "Q4", &number);
  INVALID(dlw_encoding_parse, NULL, &number);
  INVALID(dlw_encoding_parse, "Q4_K", NULL);
  INVALID(dlw_encoding_describe, 12, NULL);
}

TEST(block_decoding_refuses_bad_arguments) {
  enum { F32 = 0, RETIRED = 4, Q8_0 = 8 };
  const DLDataType float32 = dtype("float32");
  dlw_tensor bytes = empty(SHAPE(2, 34), "uint8");
  dlw_tensor out;
  const int32_t unknown[] = {INT32_MIN, -1, RETIRED, DLW_ENCODING_COUNT, INT32_MAX};
  for (size_t i = 0; i < COUNT(unknown); i++) {
    INVALID(dlw_encoding_describe, unknown[i], &(dlw_encoding_info){0});
    INVALID(dlw_tensor_dequantize_blocks, &bytes, unknown[i], float32, &out);
  }
  INVALID(dlw_tensor_dequantize_blocks, NULL, Q8_0, float32, &out);
  INVALID(dlw_tensor_dequantize_blocks, &bytes, Q8_0, float32, NULL);
  INVALID(dlw_tensor_dequantize_blocks, &bytes, Q8_0, (DLDataType){200, 8, 1}, &out);
  INVALID(dlw_tensor_dequantize_blocks, &(dlw_tensor){0}, Q8_0, float32, &out);
  REFUSED(DLW_UNSUPPORTED, dlw_tensor_dequantize_blocks, &bytes, F32, float32, &out);
  REFUSED(DLW_UNSUPPORTED, dlw_tensor_dequantize_blocks, &bytes, Q8_0, dtype("int8"), &out);
  REFUSED(DLW_UNSUPPORTED, dlw_tensor_dequantize_blocks, &bytes, Q8_0, dtype("float32x4"), &out);
  dlw_tensor_release(&bytes);
  REFUSED(DLW_NO_DATA, dlw_tensor_dequantize_blocks, &bytes, Q8_0, float32, &out);
}

static void refuse_both_ways(dlw_status status, const dlw_tensor* tensor,
                             dlw_quantize_options options) {
  dlw_tensor out;
  dlw_tensor scale;
  REFUSED(status, dlw_tensor_quantize, tensor, dtype("int8"), &options, &out, &scale);
  REFUSED(status, dlw_tensor_dequantize, tensor, dtype("float32"), &options, &out);
}

TEST(linear_quantizing_refuses_bad_arguments) {
  dlw_tensor values;
  OK(dlw_tensor_zeros(SHAPE(3, 5), dtype("float32"), &values, NULL));
  dlw_tensor misfit = empty(SHAPE(4), "float32");
  dlw_tensor complex = empty(SHAPE(5), "complex64");
  const dlw_tensor zeroed = {0};
  refuse_both_ways(DLW_INVALID, NULL, (dlw_quantize_options){0});
  refuse_both_ways(DLW_NO_DATA, &zeroed, (dlw_quantize_options){0});
  refuse_both_ways(DLW_UNSUPPORTED, &complex, (dlw_quantize_options){0});
  const dlw_quantize_options invalid[] = {
      {.scales = &misfit},
      {.zero_points = &misfit},
      {.block_ndim = 2},
      {.block = LIST(1, 1), .block_ndim = -1},
      {.block = LIST(1, 1), .block_ndim = INT32_MAX},
      {.block = LIST(1, 0), .block_ndim = 2},
      {.block = LIST(INT64_MIN, 1), .block_ndim = 2},
  };
  for (size_t i = 0; i < COUNT(invalid); i++) refuse_both_ways(DLW_INVALID, &values, invalid[i]);
  refuse_both_ways(DLW_NO_DATA, &values, (dlw_quantize_options){.scales = &zeroed});
  refuse_both_ways(DLW_UNSUPPORTED, &values, (dlw_quantize_options){.zero_points = &complex});

  dlw_tensor out;
  dlw_tensor scale;
  const DLDataType int4 = dtype("int4");
  const DLDataType unknown = {kDLFloat, 7, 1};
  INVALID(dlw_tensor_quantize, &values, int4, NULL, NULL, &scale);
  INVALID(dlw_tensor_quantize, &values, int4, NULL, &out, NULL);
  INVALID(dlw_tensor_quantize, &values, unknown, NULL, &out, &scale);
  INVALID(dlw_tensor_quantize, &values, dtype("uint8"), NULL, &out, &scale);
  INVALID(dlw_tensor_quantize, &values, int4, &(dlw_quantize_options){.zero_point = NAN}, &out,
          &scale);
  REFUSED(DLW_RANGE, dlw_tensor_quantize, &values, int4, &(dlw_quantize_options){.zero_point = 8},
          &out, &scale);
  INVALID(dlw_tensor_dequantize, &values, dtype("float32"), NULL, NULL);
  INVALID(dlw_tensor_dequantize, &values, unknown, NULL, &out);
  dlw_tensor_release(&values);
  dlw_tensor_release(&misfit);
  dlw_tensor_release(&complex);
}
