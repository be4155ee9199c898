#include "bits.h"

#define EACH_BYTE UINT64_C(0x0101010101010101)

static uint64_t load_word(const uint8_t* in) {
  uint64_t word;
  memcpy(&word, in, sizeof word);
  return word;
}

void dlw_copy_bits(dlw_bit_pointer from, dlw_bit_pointer to, int64_t nbits) {
  const int head = (int)DLW_MIN(-to.bit & 7, nbits);
  if (head > 0) dlw_write_bits(to, head, dlw_read_bits(from, head));
  from.bit += head;
  to.bit += head;
  nbits -= head;

  const uint8_t* in = dlw_bit_pointer_byte(from);
  uint8_t* out = dlw_bit_pointer_byte(to);
  const size_t nbytes = (size_t)(nbits >> 3);
  const int shift = (int)(from.bit & 7);
  if (shift == 0) {
    memcpy(out, in, nbytes);
  } else {
    size_t i = 0;
    for (; i + 8 <= nbytes; i += 8) {
      const uint64_t word = load_word(in + i) >> shift | load_word(in + i + 1) << (8 - shift);
      memcpy(out + i, &word, sizeof word);
    }
    for (; i < nbytes; i++) out[i] = (uint8_t)(in[i] >> shift | in[i + 1] << (8 - shift));
  }

  const int tail = (int)(nbits & 7);
  if (tail > 0) {
    dlw_write_bits(dlw_bit_pointer_add(to, nbits - tail), tail,
                   dlw_read_bits(dlw_bit_pointer_add(from, nbits - tail), tail));
  }
}

#if DLW_SIMD
/// Unpacks 16 bytes at a time by splitting each field in two. Returns the elements done.
DLW_TEMPLATE size_t unpack_vectors_of(const uint8_t* in, uint32_t bits, uint8_t sign, uint8_t* out,
                                      size_t count) {
  const v128_t mask = wasm_u8x16_splat((uint8_t)((1 << bits) - 1));
  const v128_t signs = wasm_u8x16_splat(sign);
  const size_t vectors = 8 / bits;
  for (size_t left = count / (16 * vectors); left > 0; left--, in += 16, out += 16 * vectors) {
    v128_t fields[8] = {wasm_v128_load(in)};
    DLW_UNROLL
    for (size_t have = 1; have < vectors; have *= 2) {
      DLW_UNROLL
      for (size_t i = have; i-- > 0;) {
        const v128_t upper = wasm_u16x8_shr(fields[i], (uint32_t)(4 / have));
        fields[2 * i + 1] = dlw_zip_high(fields[i], upper, 1);
        fields[2 * i] = dlw_zip_low(fields[i], upper, 1);
      }
    }
    DLW_UNROLL
    for (size_t i = 0; i < vectors; i++) {
      const v128_t biased = wasm_v128_xor(wasm_v128_and(fields[i], mask), signs);
      wasm_v128_store(out + 16 * i, wasm_i8x16_sub(biased, signs));
    }
  }
  return count - count % (16 * vectors);
}

DLW_TEMPLATE size_t pack_vectors_of(const uint8_t* in, uint32_t bits, uint8_t* out, size_t count) {
  const v128_t mask = wasm_u8x16_splat((uint8_t)((1 << bits) - 1));
  const v128_t low_byte = wasm_u16x8_splat(0xff);
  const size_t vectors = 8 / bits;
  for (size_t left = count / (16 * vectors); left > 0; left--, in += 16 * vectors, out += 16) {
    v128_t fields[8];
    DLW_UNROLL
    for (size_t i = 0; i < vectors; i++)
      fields[i] = wasm_v128_and(wasm_v128_load(in + 16 * i), mask);
    DLW_UNROLL
    for (size_t have = vectors; have > 1; have /= 2) {
      DLW_UNROLL
      for (size_t i = 0; i < have; i++) {
        const v128_t upper = wasm_u16x8_shr(fields[i], (uint32_t)(8 - 8 / have));
        const v128_t joined = wasm_v128_or(fields[i], upper);
        fields[i] = wasm_v128_and(joined, low_byte);
        if (i % 2 == 1) fields[i / 2] = wasm_u8x16_narrow_i16x8(fields[i - 1], fields[i]);
      }
    }
    wasm_v128_store(out, fields[0]);
  }
  return count - count % (16 * vectors);
}
#endif

/// The low `bits` bits of each part of a word, where `parts` has a 1 at the start of each part.
static uint64_t low_bits(int bits, uint64_t parts) { return ((UINT64_C(1) << bits) - 1) * parts; }

// Eight elements fill `bits` bytes, and three halvings of a word spread them out or gather them.
#define HALVES UINT64_C(1)
#define QUARTERS UINT64_C(0x0000000100000001)
#define EIGHTHS UINT64_C(0x0001000100010001)

/// Unpacks consecutive elements that start on a byte. Returns how many, a multiple of 8.
static size_t unpack_aligned(const uint8_t* in, int bits, uint8_t sign, uint8_t* out,
                             size_t count) {
  size_t done = 0;
#if DLW_SIMD
  if (bits == 4) done = unpack_vectors_of(in, 4, sign, out, count);
  if (bits == 2) done = unpack_vectors_of(in, 2, sign, out, count);
  if (bits == 1) done = unpack_vectors_of(in, 1, sign, out, count);
#endif
  const uint64_t fours = low_bits(4 * bits, HALVES);
  const uint64_t twos = low_bits(2 * bits, QUARTERS);
  const uint64_t ones = low_bits(bits, EIGHTHS);
  const uint8_t* end = in + count / 8 * (size_t)bits;
  for (in += done / 8 * (size_t)bits; in < end; in += bits, done += 8) {
    uint64_t word = 0;
    if (end - in >= 8) {
      word = load_word(in);
    } else {
      for (int i = 0; i < bits; i++) word |= (uint64_t)in[i] << 8 * i;
    }
    word = (word & fours) | (word >> 4 * bits & fours) << 32;
    word = (word & twos) | (word >> 2 * bits & twos) << 16;
    word = (word & ones) | (word >> bits & ones) << 8;
    word |= (word & sign * EACH_BYTE) * (0xffU >> (bits - 1));
    memcpy(out + done, &word, sizeof word);
  }
  return done;
}

static size_t pack_aligned(const uint8_t* in, int bits, uint8_t* out, size_t count) {
  size_t done = 0;
#if DLW_SIMD
  if (bits == 4) done = pack_vectors_of(in, 4, out, count);
  if (bits == 2) done = pack_vectors_of(in, 2, out, count);
  if (bits == 1) done = pack_vectors_of(in, 1, out, count);
#endif
  const uint64_t fours = low_bits(4 * bits, HALVES);
  const uint64_t twos = low_bits(2 * bits, QUARTERS);
  const uint64_t ones = low_bits(bits, EIGHTHS);
  const uint8_t* end = out + count / 8 * (size_t)bits;
  for (out += done / 8 * (size_t)bits; out < end; out += bits, done += 8) {
    uint64_t word = load_word(in + done);
    word = (word & ones) | (word >> 8 & ones) << bits;
    word = (word & twos) | (word >> 16 & twos) << 2 * bits;
    word = (word & fours) | (word >> 32) << 4 * bits;
    if (end - out >= 8) {
      memcpy(out, &word, sizeof word);  // later rounds overwrite the excess
    } else {
      for (int i = 0; i < bits; i++) out[i] = (uint8_t)(word >> 8 * i);
    }
  }
  return done;
}

void dlw_unpack(dlw_bit_pointer from, int64_t stride_bits, int bits, bool is_signed, uint8_t* out,
                size_t count) {
  const uint8_t sign = (uint8_t)(is_signed ? 1 << (bits - 1) : 0);
  while (count > 0) {
    size_t done = 1;
    if (stride_bits == bits && count >= 8 && (from.bit & 7) == 0) {
      done = unpack_aligned(dlw_bit_pointer_byte(from), bits, sign, out, count);
    } else {
      *out = (uint8_t)((dlw_read_bits(from, bits) ^ sign) - sign);
      if (stride_bits == 0) {
        memset(out, *out, count);
        return;
      }
    }
    from.bit += (int64_t)done * stride_bits;
    out += done;
    count -= done;
  }
}

void dlw_pack(const uint8_t* in, dlw_bit_pointer to, int64_t stride_bits, int bits, size_t count) {
  while (count > 0) {
    size_t done = 1;
    if (stride_bits == bits && count >= 8 && (to.bit & 7) == 0) {
      done = pack_aligned(in, bits, dlw_bit_pointer_byte(to), count);
    } else {
      dlw_write_bits(to, bits, *in);
    }
    to.bit += (int64_t)done * stride_bits;
    in += done;
    count -= done;
  }
}
