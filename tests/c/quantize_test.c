// Quantization against its formulas, under the sanitizers, with and without SIMD.
#include "quantize/quantize.h"

#include <math.h>
#include <stdlib.h>

#include "check.h"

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
    OK(dlw_dequantize_blocks(&bytes, encoding, dtype("float32"), &decoded, NULL));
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
  const dlw_linear linear = {{&scale, 0}, {NULL, -3}, block, 2};
  OK(dlw_quantize_scale(&values, &linear, dtype("int8"), &scale, NULL));
  OK(dlw_quantize(&values, &linear, dtype("int8"), &codes, NULL));
  OK(dlw_dequantize(&codes, &linear, dtype("float32"), &restored, NULL));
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

TEST(a_refused_zero_point_leaves_nothing_alive) {
  dlw_tensor values = empty(SHAPE(3, 5), "float32");
  dlw_tensor_reverse_axes(&values);
  dlw_tensor codes;
  const dlw_linear linear = {{NULL, 1}, {NULL, 16}, NULL, 0};
  CHECK(dlw_quantize(&values, &linear, dtype("uint4"), &codes, NULL) == DLW_RANGE);
  dlw_tensor_release(&values);
}
