// Each encoding is a struct that gives its layout, a decoder of one block, and a row of the table.
// A block is decoded in groups of 16 values, which share a scale and a bias. Loops are unrolled in
// the encodings that most models use.
#include "encodings.h"

#include "group.h"

/// Adding it changes no value, not even -0.
#define NO_BIAS (-0.0F)

/// Defines decode_NAME(). The body that follows writes the `values` of one `block` to `out`.
#define DECODER(name, values, nbytes)                                            \
  _Static_assert(sizeof(struct name) == (nbytes), "the size of " #name);         \
  enum { name##_VALUES = (values) };                                             \
  DLW_TEMPLATE void decode_one_##name(const struct name* block, float* out);     \
  static void decode_##name(const void* blocks, float* out, size_t count) {      \
    for (const struct name* block = blocks; count > 0; count--, out += (values)) \
      decode_one_##name(block++, out);                                           \
  }                                                                              \
  DLW_TEMPLATE void decode_one_##name(const struct name* block, float* out)

/// A float16. As bytes, it lets a block lie at any address.
typedef uint8_t half[2];

DLW_TEMPLATE float float_of_bits(uint32_t bits) {
  float value;
  memcpy(&value, &bits, sizeof value);
  return value;
}

DLW_TEMPLATE float float_of_half(const half bytes) {
  const uint32_t code = bytes[0] | (uint32_t)bytes[1] << 8;
  const uint32_t sign = code >> 15 << 31;
  const uint32_t magnitude = code & 0x7fff;
  // A subnormal counts units of 2^-24.
  if (magnitude < 0x400) return (float)magnitude * float_of_bits(sign | (127U - 24) << 23);
  const uint32_t added_exponent = magnitude < 0x7c00 ? 127 - 15 : 255 - 31;
  return float_of_bits(sign | ((magnitude << 13) + (added_exponent << 23)));
}

/// Number `index` of the fields of `bits` that run through consecutive bytes.
DLW_TEMPLATE int packed_field(const uint8_t* bytes, size_t bits, size_t index) {
  return bytes[bits * index / 8] >> (bits * index % 8) & ((1 << bits) - 1);
}

// ---- Blocks of 32 values. Low nibbles hold the first group, and high nibbles the second. ----

struct Q4_0 {
  half scale;
  uint8_t nibbles[16];
};
DECODER(Q4_0, 32, 18) {
  const float scale = float_of_half(block->scale);
  DLW_UNROLL
  for (size_t g = 0; g < 2; g++) {
    dlw_group_write(out, g, dlw_group_field(block->nibbles, 4, g) - 8, scale, NO_BIAS);
  }
}

struct Q4_1 {
  half scale, bias;
  uint8_t nibbles[16];
};
DECODER(Q4_1, 32, 20) {
  const float scale = float_of_half(block->scale);
  const float bias = float_of_half(block->bias);
  for (size_t g = 0; g < 2; g++) {
    dlw_group_write(out, g, dlw_group_field(block->nibbles, 4, g), scale, bias);
  }
}

typedef struct five_bits {
  uint8_t tops[4];  ///< One bit for each value, in order.
  uint8_t nibbles[16];
} five_bits;

DLW_TEMPLATE dlw_group five_bit_group(const five_bits* values, size_t g) {
  const dlw_group bytes = {0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1};
  const dlw_group bits = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
  const dlw_group tops = dlw_group_look_up(dlw_group_load((const uint8_t*)values + 2 * g), bytes);
  return dlw_group_field(values->nibbles, 4, g) | ((dlw_group)((tops & bits) == bits) & 16);
}

struct Q5_0 {
  half scale;
  five_bits values;
};
DECODER(Q5_0, 32, 22) {
  const float scale = float_of_half(block->scale);
  for (size_t g = 0; g < 2; g++) {
    dlw_group_write(out, g, five_bit_group(&block->values, g) - 16, scale, NO_BIAS);
  }
}

struct Q5_1 {
  half scale, bias;
  five_bits values;
};
DECODER(Q5_1, 32, 24) {
  const float scale = float_of_half(block->scale);
  const float bias = float_of_half(block->bias);
  for (size_t g = 0; g < 2; g++) {
    dlw_group_write(out, g, five_bit_group(&block->values, g), scale, bias);
  }
}

struct Q8_0 {
  half scale;
  int8_t values[2][16];
};
DECODER(Q8_0, 32, 34) {
  const float scale = float_of_half(block->scale);
  DLW_UNROLL
  for (size_t g = 0; g < 2; g++) {
    dlw_group_write(out, g, dlw_group_load(block->values[g]), scale, NO_BIAS);
  }
}

/// What the nibbles of IQ4_NL and IQ4_XS stand for.
static const int8_t UNEVEN_LEVELS[16] = {-127, -104, -83, -65, -49, -35, -22, -10,
                                         1,    13,   25,  38,  53,  69,  89,  113};
/// Twice the values of float4_e2m1fn, which makes them integers.
static const int8_t FLOAT4_LEVELS[16] = {0, 1, 2, 3, 4, 6, 8, 12, 0, -1, -2, -3, -4, -6, -8, -12};

DLW_TEMPLATE void write_levels(float* out, const int8_t levels[16], const uint8_t nibbles[16],
                               float scale) {
  for (size_t g = 0; g < 2; g++) {
    const dlw_group group =
        dlw_group_look_up(dlw_group_load(levels), dlw_group_field(nibbles, 4, g));
    dlw_group_write(out, g, group, scale, NO_BIAS);
  }
}

struct IQ4_NL {
  half scale;
  uint8_t nibbles[16];
};
DECODER(IQ4_NL, 32, 18) {
  write_levels(out, UNEVEN_LEVELS, block->nibbles, float_of_half(block->scale));
}

struct MXFP4 {
  uint8_t exponent;
  uint8_t nibbles[16];
};
DECODER(MXFP4, 32, 17) {
  // 2^(exponent - 128), which also halves the levels. The two least are subnormal.
  const uint32_t exponent = block->exponent;
  const uint32_t scale = exponent < 2 ? UINT32_C(1) << (21 + exponent) : (exponent - 1) << 23;
  write_levels(out, FLOAT4_LEVELS, block->nibbles, float_of_bits(scale));
}

// ---- Blocks of 64 values, with a scale for each group. ----

/// Half of a float8_e4m3fn, which also halves the levels. As in ggml, the sign bit is ignored, and
/// the NaN without it stands for 0.
DLW_TEMPLATE float halved_float8(uint32_t code) {
  const uint32_t magnitude = code == 0x7f ? 0 : code & 0x7f;
  // A subnormal counts units of 2^-9.
  if (magnitude < 8) return (float)magnitude * 0x1p-10F;
  return float_of_bits((magnitude << 20) + ((127U - 7 - 1) << 23));
}

struct NVFP4 {
  uint8_t scales[4];
  uint8_t nibbles[2][16];  ///< Eight bytes for each group, whose first half is their low nibbles.
};
DECODER(NVFP4, 64, 36) {
  const dlw_group twice = {0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7};
  const dlw_group lows = {15, 15, 15, 15, 15, 15, 15, 15, 0, 0, 0, 0, 0, 0, 0, 0};
  DLW_UNROLL
  for (size_t g = 0; g < 4; g++) {
    const dlw_group bytes =
        dlw_group_look_up(dlw_group_load(block->nibbles[g / 2]), twice + (uint8_t)(g % 2 * 8));
    const dlw_group codes = (bytes & lows) | (bytes >> 4 & ~lows);
    dlw_group_write(out, g, dlw_group_look_up(dlw_group_load(FLOAT4_LEVELS), codes),
                    halved_float8(block->scales[g]), NO_BIAS);
  }
}

// ---- Blocks of 256 values. Small integer factors multiply the block's scale for each part. ----

/// Group number `g` of values of `bits`, where a run of `run` groups' worth of bytes gives all its
/// lowest fields first, then all the next, before the following run starts.
DLW_TEMPLATE dlw_group woven_group(const uint8_t* bytes, size_t bits, size_t run, size_t g) {
  const size_t fields = 8 / bits;
  const size_t first = g / (run * fields) * run + g % run;
  return dlw_group_field(bytes + first * DLW_GROUP_VALUES, bits, g / run % fields);
}

struct Q2_K {
  uint8_t factors[16];  ///< Of the scale in the low nibble, and of the minimum in the high one.
  uint8_t pairs[64];
  half scale, minimum;
};
DECODER(Q2_K, 256, 84) {
  const float scale = float_of_half(block->scale);
  const float bias = -float_of_half(block->minimum);
  for (size_t g = 0; g < 16; g++) {
    dlw_group_write(out, g, woven_group(block->pairs, 2, 2, g),
                    scale * (float)packed_field(block->factors, 4, 2 * g),
                    bias * (float)packed_field(block->factors, 4, 2 * g + 1));
  }
}

struct Q3_K {
  uint8_t tops[32];
  uint8_t pairs[64];
  uint8_t factor_nibbles[8], factor_tops[4];
  half scale;
};
DECODER(Q3_K, 256, 110) {
  const float scale = float_of_half(block->scale);
  for (size_t g = 0; g < 16; g++) {
    const int factor = packed_field(&block->factor_nibbles[g % 8], 4, g / 8) |
                       packed_field(&block->factor_tops[g % 4], 2, g / 4) << 4;
    const dlw_group group = woven_group(block->pairs, 2, 2, g) | woven_group(block->tops, 1, 2, g)
                                                                     << 2;
    dlw_group_write(out, g, group - 4, scale * (float)(factor - 32), NO_BIAS);
  }
}

/// A scale and a minimum, each with a 6-bit factor for every 32 values. The first four factors lie
/// in the low bits of their bytes, under the top two bits of the last four, whose rest is
/// `nibbles`.
typedef struct factored {
  half scale, minimum;
  uint8_t factors[2][4];
  uint8_t nibbles[4];
} factored;

DLW_TEMPLATE float factor_of(const factored* head, size_t which, size_t part) {
  const int byte = head->factors[which][part % 4];
  return (float)(part < 4 ? byte & 63
                          : packed_field(&head->nibbles[part % 4], 4, which) | byte >> 6 << 4);
}

/// `tops`, unless it is NULL, gives each nibble a fifth bit.
DLW_TEMPLATE void write_factored(float* out, const factored* head, const uint8_t* nibbles,
                                 const uint8_t* tops) {
  const float block_scale = float_of_half(head->scale);
  const float block_bias = -float_of_half(head->minimum);
  DLW_UNROLL
  for (size_t part = 0; part < 8; part++) {
    const float scale = block_scale * factor_of(head, 0, part);
    const float bias = block_bias * factor_of(head, 1, part);
    DLW_UNROLL
    for (size_t i = 0; i < 2; i++) {
      dlw_group group = woven_group(nibbles, 4, 2, 2 * part + i);
      if (tops != NULL) group |= woven_group(tops, 1, 2, 2 * part + i) << 4;
      dlw_group_write(out, 2 * part + i, group, scale, bias);
    }
  }
}

struct Q4_K {
  factored head;
  uint8_t nibbles[128];
};
DECODER(Q4_K, 256, 144) { write_factored(out, &block->head, block->nibbles, NULL); }

struct Q5_K {
  factored head;
  uint8_t tops[32];
  uint8_t nibbles[128];
};
DECODER(Q5_K, 256, 176) { write_factored(out, &block->head, block->nibbles, block->tops); }

struct Q6_K {
  uint8_t nibbles[128];
  uint8_t tops[64];
  int8_t factors[16];
  half scale;
};
DECODER(Q6_K, 256, 210) {
  const float scale = float_of_half(block->scale);
  DLW_UNROLL
  for (size_t g = 0; g < 16; g++) {
    const dlw_group tops = woven_group(block->tops, 2, 2, g);
    const dlw_group group = woven_group(block->nibbles, 4, 4, g) | tops << 4;
    dlw_group_write(out, g, group - 32, scale * (float)block->factors[g], NO_BIAS);
  }
}

struct IQ4_XS {
  half scale;
  uint8_t factor_tops[2], factor_nibbles[4];
  uint8_t nibbles[8][16];
};
DECODER(IQ4_XS, 256, 136) {
  const float scale = float_of_half(block->scale);
  for (size_t part = 0; part < 8; part++) {
    const int factor = packed_field(block->factor_nibbles, 4, part) |
                       packed_field(block->factor_tops, 2, part) << 4;
    write_levels(out + 32 * part, UNEVEN_LEVELS, block->nibbles[part],
                 scale * (float)(factor - 32));
  }
}

// ---- Blocks of 256 values, each of which is -1, 0 or 1 times the scale. ----

/// Each byte is a fraction of 256. Gives its first digit in base 3, less 1.
DLW_TEMPLATE dlw_group first_trit(dlw_group fractions) {
  return (dlw_group)(fractions < 86) - (dlw_group)(fractions > 170);  // true is -1
}

struct TQ1_0 {
  uint8_t fives[3][16];  ///< Five digits to a byte. The first two rows take turns.
  uint8_t fours[4];
  half scale;
};
DECODER(TQ1_0, 256, 54) {
  const float scale = float_of_half(block->scale);
  for (size_t row = 0; row < 3; row++) {
    dlw_group fractions = dlw_group_load(block->fives[row]);
    for (size_t digit = 0; digit < 5; digit++) {
      const size_t g = row < 2 ? 2 * digit + row : 10 + digit;
      dlw_group_write(out, g, first_trit(fractions), scale, NO_BIAS);
      fractions += fractions + fractions;
    }
  }
  uint8_t last[DLW_GROUP_VALUES];
  for (size_t i = 0; i < sizeof last; i++) {
    last[i] = i < 4 ? block->fours[i] : (uint8_t)(3 * last[i - 4]);
  }
  dlw_group_write(out, 15, first_trit(dlw_group_load(last)), scale, NO_BIAS);
}

struct TQ2_0 {
  uint8_t pairs[64];
  half scale;
};
DECODER(TQ2_0, 256, 66) {
  const float scale = float_of_half(block->scale);
  for (size_t g = 0; g < 16; g++) {
    dlw_group_write(out, g, woven_group(block->pairs, 2, 2, g) - 1, scale, NO_BIAS);
  }
}

#define DECODED(name) {#name, name##_VALUES, sizeof(struct name), decode_##name}

const dlw_encoding DLW_ENCODINGS[DLW_ENCODING_COUNT] = {
    [0] = {"F32", 1, 4, NULL},
    [1] = {"F16", 1, 2, NULL},
    [2] = DECODED(Q4_0),
    [3] = DECODED(Q4_1),
    [6] = DECODED(Q5_0),
    [7] = DECODED(Q5_1),
    [8] = DECODED(Q8_0),
    [9] = {"Q8_1", 32, 36, NULL},
    [10] = DECODED(Q2_K),
    [11] = DECODED(Q3_K),
    [12] = DECODED(Q4_K),
    [13] = DECODED(Q5_K),
    [14] = DECODED(Q6_K),
    [15] = {"Q8_K", 256, 292, NULL},
    [16] = {"IQ2_XXS", 256, 66, NULL},
    [17] = {"IQ2_XS", 256, 74, NULL},
    [18] = {"IQ3_XXS", 256, 98, NULL},
    [19] = {"IQ1_S", 256, 50, NULL},
    [20] = DECODED(IQ4_NL),
    [21] = {"IQ3_S", 256, 110, NULL},
    [22] = {"IQ2_S", 256, 82, NULL},
    [23] = DECODED(IQ4_XS),
    [24] = {"I8", 1, 1, NULL},
    [25] = {"I16", 1, 2, NULL},
    [26] = {"I32", 1, 4, NULL},
    [27] = {"I64", 1, 8, NULL},
    [28] = {"F64", 1, 8, NULL},
    [29] = {"IQ1_M", 256, 56, NULL},
    [30] = {"BF16", 1, 2, NULL},
    [34] = DECODED(TQ1_0),
    [35] = DECODED(TQ2_0),
    [39] = DECODED(MXFP4),
    [40] = DECODED(NVFP4),
    [41] = {"Q1_0", 128, 18, NULL},
};
