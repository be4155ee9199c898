// Each kernel against the portable path or a plain loop, at lengths 0 to 70 and odd offsets. Both
// sides write over equal noise and are compared whole, so a stray write shows too.
#include <stdlib.h>

#include "check.h"
#include "kernels/bits.h"
#include "kernels/cast.h"
#include "kernels/plane.h"

enum { MAX_LENGTH = 70, ROOM = 2048, PLANE_ROOM = 1 << 17 };

static uint8_t input[PLANE_ROOM];
static uint8_t actual[PLANE_ROOM];
static uint8_t expected[PLANE_ROOM];

static void scramble(size_t room) {
  random_fill(input, room);
  random_fill(actual, room);
  memcpy(expected, actual, room);
}

#if DLW_SIMD  // without it, both sides would be the portable path

/// In buffers of the exact size, so that ASan sees a read or write past either.
static void cast_without_slack(const dlw_cast* cast, int64_t length) {
  const size_t nbytes = (size_t)(length * cast->from_bits + 7) / 8;
  uint8_t* in = malloc(nbytes);
  uint8_t* out = calloc((size_t)(length * cast->to_bits + 7) / 8, 1);
  CHECK(in != NULL && out != NULL);
  memcpy(in, input, nbytes);
  dlw_cast_run(cast, (dlw_bit_pointer){in, 0}, (dlw_bit_pointer){out, 0}, length);
  free(in);
  free(out);
}

static void compare_cast(DLDataType from, DLDataType to, bool saturate) {
  dlw_cast portable;
  if (dlw_cast_plan(from, to, saturate, &portable, NULL) != DLW_OK) return;
  dlw_cast fast = portable;
  dlw_cast_vectorize(&fast, MAX_LENGTH);
  scramble(ROOM);
  // Noise seldom has the bytes that make zeros, infinities and ties.
  for (size_t i = 0; i < ROOM; i++)
    input[i] = i % 256 < 128 ? input[i] : (uint8_t)"\0\0\0\0\x80\x7f\xff\x43"[input[i] % 8];
  for (int64_t length = 0; length <= MAX_LENGTH; length++) {
    const dlw_bit_pointer source = {input + 1 + 8 * length, length % 4 * from.bits};
    dlw_cast_run(&fast, source, (dlw_bit_pointer){actual + 3, length % 3 * to.bits}, length);
    dlw_cast_run(&portable, source, (dlw_bit_pointer){expected + 3, length % 3 * to.bits}, length);
    CHECK(memcmp(actual, expected, ROOM) == 0);
  }
  cast_without_slack(&fast, 16);
  cast_without_slack(&fast, 256);
}

TEST(simd_casts_equal_the_portable_ones) {
  DLDataType dtypes[64];
  size_t count = 0;
  for (int i = 0; i < (kDLFloat4_e2m1fn + 1) * 129; i++) {
    const int bits = i % 129;
    const bool is_plain = (bits & (bits - 1)) == 0 || i / 129 > kDLUInt;
    if (is_plain && dlw_dtype_make(i / 129, bits, 1, &dtypes[count], NULL) == DLW_OK) count++;
  }
  CHECK(count == 35);
  for (size_t i = 0; i < count * count * 2; i++)
    compare_cast(dtypes[i / 2 / count], dtypes[i / 2 % count], i % 2 == 1);
}

#endif

static void compare_packing(int bits, int64_t first, size_t length, bool is_signed) {
  dlw_unpack((dlw_bit_pointer){input, first}, bits, bits, is_signed, actual + 1, length);
  for (int64_t i = 0; i < (int64_t)length * 8; i++) {
    const bool extends = i % 8 >= bits;
    set_bit(expected + 1, i,
            extends && !is_signed
                ? 0
                : bit_at(input, first + i / 8 * bits + (extends ? bits - 1 : i % 8)));
  }
  CHECK(memcmp(actual, expected, ROOM) == 0);
  dlw_pack(input + 1, (dlw_bit_pointer){actual, first}, bits, bits, length);
  for (int64_t i = 0; i < (int64_t)length * bits; i++)
    set_bit(expected, first + i, bit_at(input + 1, i / bits * 8 + i % bits));
  CHECK(memcmp(actual, expected, ROOM) == 0);
}

TEST(packing_equals_a_loop_over_bits) {
  for (int bits = 1; bits < 8; bits++) {
    scramble(ROOM);
    // One vector of bits is 128 elements, so these lengths go further.
    for (size_t length = 0; length <= 300; length++)
      compare_packing(bits, (int64_t)random_below(9) * bits, length, random_below(2) == 1);
  }
}

TEST(bit_runs_move_from_and_to_any_offset) {
  scramble(ROOM);
  for (int64_t i = 0; i < INT64_C(64) * 200; i++) {
    const int64_t from = i % 8;
    const int64_t to = i / 8 % 8;
    dlw_copy_bits((dlw_bit_pointer){input, from}, (dlw_bit_pointer){actual, to}, i / 64);
    for (int64_t bit = 0; bit < i / 64; bit++)
      set_bit(expected, to + bit, bit_at(input, from + bit));
    CHECK(memcmp(actual, expected, 64) == 0);
  }
}

static void compare_plane(dlw_plane plane) {
  dlw_plane_choose (&plane)(&plane, input + 1, actual + 3);
  for (size_t row = 0; row < plane.rows; row++) {
    for (size_t column = 0; column < plane.columns; column++) {
      memcpy(DLW_STRIDE(DLW_STRIDE(expected + 3, row, plane.out_row), column, plane.out_column),
             DLW_STRIDE(DLW_STRIDE(input + 1, row, plane.in_row), column, plane.in_column),
             plane.size);
    }
  }
  CHECK(memcmp(actual, expected, PLANE_ROOM) == 0);
}

TEST(a_transpose_whose_lines_collide_in_the_cache_equals_the_loop) {
  scramble(PLANE_ROOM);
  for (size_t size = 1; size <= 8; size *= 2) {
    for (size_t columns = 15; columns < 250; columns += 39) {
      const size_t line_bytes = columns < 80 ? 1536 : 512;
      compare_plane((dlw_plane){.size = size,
                                .rows = line_bytes / size - 1,
                                .columns = columns,
                                .in_row = (ptrdiff_t)size,
                                .in_column = (ptrdiff_t)line_bytes,
                                .out_row = (ptrdiff_t)(columns * size),
                                .out_column = (ptrdiff_t)size});
    }
  }
}

TEST(transposes_and_interleavings_equal_a_loop_over_elements) {
  const size_t sizes[] = {1, 2, 3, 4, 8, 16};
  const size_t sides[] = {1, 2, 3, 4, 5, 8, 9, 16, 37, 70};
  scramble(PLANE_ROOM);
  for (size_t i = 0; i < COUNT(sizes) * COUNT(sides) * MAX_LENGTH * 2; i++) {
    const size_t size = sizes[i % COUNT(sizes)];
    const size_t pair[] = {sides[i / COUNT(sizes) % COUNT(sides)],
                           1 + i / COUNT(sizes) / COUNT(sides) / 2};
    const size_t turned = i / COUNT(sizes) / COUNT(sides) % 2;
    const size_t rows = pair[turned];
    const size_t columns = pair[!turned];
    compare_plane((dlw_plane){.size = size,
                              .rows = rows,
                              .columns = columns,
                              .in_row = (ptrdiff_t)size,
                              .in_column = (ptrdiff_t)((rows + random_below(2)) * size),
                              .out_row = (ptrdiff_t)((columns + random_below(2)) * size),
                              .out_column = (ptrdiff_t)size});
  }
}
