// Each image kernel against plain arithmetic, at lengths around its vectors.
#include <math.h>
#include <stdlib.h>

#include "check.h"
#include "image/kernels/halve.h"
#include "image/kernels/mirror.h"
#include "image/kernels/resample.h"
#include "image/kernels/shade.h"
#include "image/kernels/warp.h"
#include "image/source.h"
#include "image/writer.h"

enum { MAX_LENGTH = 70, MAX_TAPS = 24, ROW_BYTES = 4 * (MAX_LENGTH + MAX_TAPS) + DLW_ROW_SLACK };

static uint8_t rows[MAX_TAPS][ROW_BYTES];
static uint8_t out[2 * ROW_BYTES];

static const dlw_pixel_form FORMS[] = {
    {2, {0, 0, 0}}, {4, {0, 1, 2}}, {4, {2, 1, 0}}, {3, {0, 1, 2}}, {1, {0, 0, 0}}};

static void scramble(void) { random_fill((uint8_t*)rows, sizeof rows); }

static int16_t word_at(const uint8_t* bytes, size_t index) {
  int16_t word;
  memcpy(&word, bytes + 2 * index, sizeof word);
  return word;
}

static int32_t weights[MAX_LENGTH][MAX_TAPS];

static dlw_tap_table random_table(dlw_precision precision, size_t pixels, size_t taps,
                                  size_t pitch) {
  static uint32_t starts[MAX_LENGTH + DLW_GROUP_PIXELS];
  static dlw_weight_pair pairs[(MAX_LENGTH / DLW_GROUP_PIXELS + 1) * MAX_TAPS / 2];
  const uint32_t bits = precision == DLW_PRECISION_SPLIT ? 22 : 14;
  dlw_tap_table table = {precision, bits, starts, pairs, MAX_TAPS / 2, 0};
  memset(starts, 0, sizeof starts);
  memset(pairs, 0, sizeof pairs);
  memset(weights, 0, sizeof weights);
  for (size_t i = 0; i < pixels; i++) {
    const size_t count = 1 + random_below((uint32_t)taps);
    for (size_t tap = 0; tap < count; tap++)
      weights[i][tap] = ((int32_t)random_below(5U << (bits - 1)) - (1 << bits)) / (int32_t)count;
    starts[i] = random_below(MAX_LENGTH) * (uint32_t)pitch;
    dlw_tap_table_put(&table, i, weights[i], count);
  }
  return table;
}

static int64_t weighted_sum(const int32_t* factors, const uint8_t* first, size_t step) {
  int64_t sum = 0;
  for (size_t tap = 0; tap < MAX_TAPS; tap++) sum += (int64_t)factors[tap] * first[tap * step];
  return sum;
}

static uint8_t rounded(int64_t sum, uint32_t shift) {
  return dlw_clamp_level((sum + (1 << (shift - 1))) >> shift);
}

TEST(image_rows_resample_across_as_a_plain_sum) {
  scramble();
  for (size_t round = 0; round < (size_t)9 * MAX_LENGTH; round++) {
    const dlw_precision precision = (dlw_precision)(round % 3);
    const size_t pitch = (size_t)LIST(1, 3, 4)[round / 3 % 3];
    const size_t channels = dlw_resampled_pitch(pitch);
    const size_t count = 1 + round / 9;
    dlw_tap_table table = random_table(precision, count, 1 + random_below(MAX_TAPS), pitch);
    if (precision == DLW_PRECISION_WIDE) table.shift = 8;
    dlw_resample_across(&table, rows[0] + 1, pitch, out, count);
    for (size_t i = 0; i < count * channels; i++) {
      const uint8_t* first = rows[0] + 1 + table.starts[i / channels] + i % channels;
      const int64_t sum = weighted_sum(weights[i / channels], first, pitch);
      CHECK(precision == DLW_PRECISION_WIDE ? word_at(out, i) == sum >> 8
                                            : out[i] == rounded(sum, table.shift));
    }
    dlw_sample_across(&table, rows[0], pitch, out, count);
    for (size_t i = 0; i < count * channels; i++)
      CHECK(out[i] == rows[0][table.starts[i / channels] + i % channels]);
  }
}

TEST(image_rows_resample_down_as_a_plain_sum) {
  const uint8_t* list[MAX_TAPS];
  for (size_t tap = 0; tap < MAX_TAPS; tap++) list[tap] = rows[tap] + 1;
  scramble();
  for (size_t round = 0; round < (size_t)3 * MAX_LENGTH; round++) {
    const size_t count = 1 + round / 3;
    dlw_tap_table table = random_table((dlw_precision)(round % 3), 1, MAX_TAPS, 1);
    const bool is_wide = table.precision == DLW_PRECISION_WIDE;
    if (is_wide) table.shift = 4;
    dlw_resample_down(&table, list, out, count);
    for (size_t i = 0; i < count; i++) {
      int64_t sum = is_wide ? 0 : weighted_sum(weights[0], (uint8_t*)rows + 1 + i, ROW_BYTES);
      for (size_t tap = 0; is_wide && tap < MAX_TAPS; tap++)
        sum += weights[0][tap] * word_at(list[tap], i) >> 16;
      CHECK(out[i] == rounded(sum, table.shift));
    }
  }
}

TEST(image_rows_halve_as_a_rounded_mean) {
  scramble();
  for (size_t round = 0; round < (size_t)2 * MAX_LENGTH; round++) {
    const size_t pitch = 1 + round % 4;
    const size_t nbytes = (1 + round / 4) * pitch;
    dlw_halve_rows(rows[0] + 1, rows[1], pitch, out, nbytes);
    for (size_t i = 0; i < nbytes; i++) {
      const size_t at = i / pitch * 2 * pitch + i % pitch;
      const int sum = rows[0][1 + at] + rows[0][1 + at + pitch] + rows[1][at] + rows[1][at + pitch];
      CHECK(out[i] == rounded(sum, 2));
    }
  }
}

TEST(image_rows_are_mirrored_without_slack) {
  for (size_t round = 0; round < (size_t)4 * MAX_LENGTH; round++) {
    const size_t pitch = 1 + round % 4;
    const size_t count = 1 + round / 4;
    const size_t nbytes = count * pitch;
    uint8_t* in = malloc(nbytes);
    random_fill(in, nbytes);
    dlw_mirror_row(in + nbytes, pitch, out, nbytes);
    for (size_t i = 0; i < count; i++)
      CHECK(memcmp(out + i * pitch, in + (count - 1 - i) * pitch, pitch) == 0);
    free(in);
  }
}

TEST(image_rows_become_grey_and_lie_over_a_colour) {
  scramble();
  const uint8_t* background = rows[1];
  for (size_t round = 0; round < (size_t)4 * MAX_LENGTH; round++) {
    const dlw_pixel_form form = FORMS[round % 4];
    const size_t count = round / 4;
    dlw_grey_row(form, rows[0], out, count);
    for (size_t i = 0; i < count; i++) {
      const uint8_t* in = rows[0] + i * form.pitch;
      const int sum =
          19595 * in[form.order[0]] + 38470 * in[form.order[1]] + 7471 * in[form.order[2]];
      CHECK(out[i] == rounded(sum, 16));
    }
    if (form.pitch == 3) continue;
    dlw_composite_row(form, background, rows[0], out, count);
    for (size_t i = 0; i < 3 * count; i++) {
      const uint8_t* in = rows[0] + i / 3 * form.pitch;
      const double alpha = in[form.pitch - 1] / 255.0;
      const double exact = in[form.order[i % 3]] * alpha + background[i % 3] * (1 - alpha);
      CHECK(out[i / 3 * 4 + i % 3] == (uint8_t)nearbyint(exact));
    }
  }
}

static void check_yuv(const uint8_t* rgb, const int yuv[3], dlw_yuv_matrix matrix, bool is_full) {
  const double red = (const double[]){0.2126, 0.299, 0.2627}[matrix];
  const double blue = (const double[]){0.0722, 0.114, 0.0593}[matrix];
  const double y = is_full ? yuv[0] : (yuv[0] - 16) * 255.0 / 219;
  const double gain = is_full ? 2 : 2 * 255.0 / 224;
  const double r = y + (yuv[2] - 128) * gain * (1 - red);
  const double b = y + (yuv[1] - 128) * gain * (1 - blue);
  const double exact[] = {r, (y - red * r - blue * b) / (1 - red - blue), b};
  for (int c = 0; c < 3; c++) CHECK(fabs(rgb[c] - fmin(fmax(exact[c], 0), 255)) < 0.7);
}

TEST(image_rows_of_yuv_are_near_the_exact_matrix) {
  for (size_t round = 0; round < (size_t)12 * MAX_LENGTH; round++) {
    const dlw_pixel_layout layout = {.size = {1, 1},
                                     .offsets = {DLW_OPEN},
                                     .strides = {1},
                                     .matrix = (dlw_yuv_matrix)(round % 3),
                                     .full_range = round / 3 % 2 == 1};
    dlw_image_source source;
    OK(dlw_image_source_of_bytes(&layout, (dlw_bytes){.data = out, .nbytes = 1}, &source, NULL));
    const bool is_planar = round / 6 % 2 == 1;
    random_fill((uint8_t*)rows, 3 * sizeof rows[0]);
    dlw_yuv_to_rgb(&source.gains, (dlw_yuv_row){rows[0], rows[1], is_planar ? rows[2] : NULL}, out,
                   round / 12);
    for (size_t i = 0; i < round / 12; i++) {
      const int yuv[] = {rows[0][i], rows[1][is_planar ? i / 2 : i & ~1U],
                         is_planar ? rows[2][i / 2] : rows[1][i | 1]};
      check_yuv(out + 4 * i, yuv, layout.matrix, layout.full_range);
    }
  }
}

TEST(image_rows_warp_as_a_bilinear_blend) {
  scramble();
  for (size_t round = 0; round < (size_t)3 * MAX_LENGTH; round++) {
    const size_t pitch = (size_t)LIST(1, 3, 4)[round % 3];
    const dlw_warp_source source = {(uint8_t*)rows, pitch, ROW_BYTES, {40, MAX_TAPS - 2}};
    const dlw_warp_line line = {{random_below(9000) - 4000.0, random_below(30000)},
                                {random_below(9000) / 7.0, random_below(9000) / 7.0 - 600},
                                random_below(5)};
    dlw_warp_row(&source, &line, out, round / 3);
    for (size_t i = 0; i < round / 3; i++) {
      double at[2];
      for (int axis = 0; axis < 2; axis++) {
        const double terms =
            line.origin[axis] + nearbyint((line.first + (double)i) * line.step[axis]);
        at[axis] = fmin(fmax(floor(terms / 32) / 32, 0), source.last[axis]);
      }
      const double x = fmod(at[0], 1);
      const double y = fmod(at[1], 1);
      for (size_t c = 0; c < dlw_resampled_pitch(pitch); c++) {
        const uint8_t* upper = &rows[(size_t)at[1]][(size_t)at[0] * pitch + c];
        const uint8_t* lower = &rows[(size_t)at[1] + 1][(size_t)at[0] * pitch + c];
        const double exact = (1 - y) * ((1 - x) * upper[0] + x * upper[pitch]) +
                             y * ((1 - x) * lower[0] + x * lower[pitch]);
        CHECK(out[i * pitch + c] == floor(exact + 0.5));
      }
    }
  }
}

TEST(image_rows_normalize_alike_by_lanes_and_by_tables) {
  static dlw_writer writers[2];
  const dlw_image_options options = {
      .normalization = {{1.0 / 255, 1.0 / 128, 1.0 / 300}, {0.4, 0.5, 0.6}, {0.2, 0.3, 0.4}}};
  scramble();
  for (int64_t round = 0; round < INT64_C(24) * MAX_LENGTH; round++) {
    const char* name = (const char*[]){"float32", "int32", "uint8"}[round % 3];
    const bool is_planar = round / 3 % 2 == 1;
    dlw_tensor targets[2];
    for (int i = 0; i < 2; i++) {
      targets[i] = empty(is_planar ? LIST(1, 3, 77) : LIST(1, 77, 3), 3, name);
      memset(bytes_of(&targets[i]), 9, (size_t)dlw_tensor_nbytes(&targets[i]));
      if (is_planar) OK(dlw_tensor_transpose(&targets[i], 1, 2, NULL));
      dlw_writer_start(&writers[i], &targets[i], &options, FORMS[1 + round / 6 % 4]);
      CHECK(writers[i].normalizer.lanes.kind != DLW_LANES_NONE);
      if (i == 1) writers[i].normalizer.lanes.kind = DLW_LANES_NONE;
      dlw_writer_put_row(&writers[i], rows[0] + 1, (dlw_span){1, 1 + round / 24}, 0);
    }
    CHECK(memcmp(bytes_of(&targets[0]), bytes_of(&targets[1]),
                 (size_t)dlw_tensor_nbytes(&targets[0])) == 0);
    for (int i = 0; i < 2; i++) dlw_tensor_release(&targets[i]);
  }
}

TEST(image_levels_round_to_even_and_clamp) {
  const double values[] = {NAN, -INFINITY, INFINITY, -3, 0.75, 1.25, 1.3, 127, 128, 1e300};
  uint32_t pixels[COUNT(values)] = {[3] = 7};
  dlw_map_levels(&(dlw_level_map){4, -2, 6, 3}, values, 1, pixels, COUNT(values));
  const uint32_t expected[] = {0, 0, 0xff00, 7, 0, 0x200, 0x200, 0xfd00, 0xff00, 0xff00};
  CHECK(memcmp(pixels, expected, sizeof pixels) == 0);
  double range[] = {INFINITY, -INFINITY};
  dlw_widen_range(values, 8, range);
  CHECK(range[0] == -3 && range[1] == 127);
}
