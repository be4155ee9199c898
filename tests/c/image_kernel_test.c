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
  dlw_tap_table table = {precision, random_below(2) == 0, bits, starts, pairs, MAX_TAPS / 2, 0};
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
    const size_t count = 1 + round / 9;
    dlw_tap_table table = random_table(precision, count, 1 + random_below(MAX_TAPS), pitch);
    const size_t channels = dlw_resampled_pitch(&table, pitch);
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
    const dlw_image image = {.bytes = {.data = out, .nbytes = 1},
                             .width = 1,
                             .height = 1,
                             .matrix = (dlw_yuv_matrix)(round % 3),
                             .full_range = round / 3 % 2 == 1};
    dlw_image_source source;
    OK(dlw_image_open(&image, &source, NULL));
    const bool is_planar = round / 6 % 2 == 1;
    random_fill((uint8_t*)rows, 3 * sizeof rows[0]);
    dlw_yuv_to_rgb(&source.gains, (dlw_yuv_row){rows[0], rows[1], is_planar ? rows[2] : NULL}, out,
                   round / 12);
    for (size_t i = 0; i < round / 12; i++) {
      const int yuv[] = {rows[0][i], rows[1][is_planar ? i / 2 : i & ~1U],
                         is_planar ? rows[2][i / 2] : rows[1][i | 1]};
      check_yuv(out + 4 * i, yuv, image.matrix, image.full_range);
    }
  }
}

TEST(image_rows_become_rgba) {
  scramble();
  for (size_t round = 0; round < (size_t)10 * MAX_LENGTH; round++) {
    const dlw_pixel_form form = FORMS[round % COUNT(FORMS)];
    const bool has_alpha = form.pitch % 2 == 0 && round / 5 % 2 == 0;
    dlw_rgba_row(form, has_alpha, rows[0] + 1, out, round / 10);
    for (size_t i = 0; i < round / 10; i++) {
      const uint8_t* pixel = rows[0] + 1 + i * form.pitch;
      for (size_t c = 0; c < 3; c++) CHECK(out[4 * i + c] == pixel[form.order[c]]);
      CHECK(out[4 * i + 3] == (has_alpha ? pixel[form.pitch - 1] : 255));
    }
  }
}

TEST(image_warp_points_are_near_the_exact_ones) {
  for (size_t round = 0; round < (size_t)4 * MAX_LENGTH; round++) {
    const bool is_affine = round % 2 == 0;
    double m[9] = {[8] = 1};
    for (size_t i = 0; i < (is_affine ? 6U : 9U); i++) m[i] = random_below(9000) / 777.0 - 5;
    const dlw_warp_line line = {m, 3, 7, round / 2 % 2 == 0 ? 0 : 5, {-900, -70}, {50, 8000}};
    dlw_warp_point points[MAX_LENGTH];
    (is_affine ? dlw_warp_affine_points : dlw_warp_perspective_points)(&line, points, round / 4);
    for (size_t i = 0; i < round / 4; i++) {
      const double x = line.first + (double)i;
      const double scale = (1 << line.fraction_bits) / (m[6] * x + m[7] * line.y + m[8]);
      for (size_t axis = 0; axis < 2; axis++) {
        const double* row = m + 3 * axis;
        const double exact = (row[0] * x + row[1] * line.y + row[2]) * scale;
        const double clamped = fmin(fmax(exact, line.low[axis]), line.high[axis]);
        CHECK(fabs((axis == 0 ? points[i].x : points[i].y) - clamped) < 0.54);
      }
    }
  }
}

static double warp_weight(bool is_cubic, double distance) {
  const double d = fabs(distance);
  if (!is_cubic) return fmax(1 - d, 0);
  return d < 1 ? 1.25 * d * d * d - 2.25 * d * d + 1 : -0.75 * (d - 1) * (d - 2) * (d - 2);
}

static double warp_blend(bool is_cubic, dlw_warp_point point, size_t pitch, size_t channel) {
  double sum = 0;
  for (int32_t y = point.y / 32 - 1; y <= point.y / 32 + 2; y++) {
    for (int32_t x = point.x / 32 - 1; x <= point.x / 32 + 2; x++) {
      sum += warp_weight(is_cubic, point.x / 32.0 - x) * warp_weight(is_cubic, point.y / 32.0 - y) *
             rows[y][(size_t)x * pitch + channel];
    }
  }
  return fmin(fmax(sum, 0), 255);
}

TEST(image_rows_warp_as_the_exact_blend) {
  const dlw_cubic_weights cubic = dlw_warp_cubic_weights();
  scramble();
  for (size_t round = 0; round < (size_t)6 * MAX_LENGTH; round++) {
    const size_t pitch = (size_t)LIST(1, 3, 4)[round % 3];
    const bool is_cubic = round / 3 % 2 == 1;
    const size_t count = round / 6;
    const dlw_warp_source source = {(uint8_t*)rows, pitch, ROW_BYTES, {0, 0}};
    dlw_warp_point points[MAX_LENGTH];
    for (size_t i = 0; i < count; i++) {
      points[i].x = 32 + (int32_t)random_below(32 * 40);
      points[i].y = 32 + (int32_t)random_below(32 * (MAX_TAPS - 3));
    }
    if (is_cubic) dlw_warp_bicubic(source, &cubic, points, out, count);
    if (!is_cubic) dlw_warp_bilinear(source, points, out, count);
    for (size_t i = 0; i < count * pitch; i++) {
      const double exact = warp_blend(is_cubic, points[i / pitch], pitch, i % pitch);
      CHECK(is_cubic ? fabs(out[i] - exact) < 0.8 : out[i] == floor(exact + 0.5));
    }
  }
}

TEST(image_rows_normalize_alike_by_lanes_and_by_tables) {
  static dlw_writer writers[2];
  const dlw_image_options options = {.normalization = {.scale = {1.0 / 255, 1.0 / 128, 1.0 / 300},
                                                       .mean = {0.4, 0.5, 0.6},
                                                       .std = {0.2, 0.3, 0.4}}};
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
  const double values[] = {NAN, -INFINITY, INFINITY, -3, 0.75, 1.25, 1.3, 127, 128, 1e300, 9};
  dlw_levels_of_doubles(&(dlw_level_map){4, -2, 6, 3}, values, out, COUNT(values));
  CHECK(memcmp(out, (uint8_t[]){0, 0, 255, 0, 0, 2, 2, 253, 255, 255, 17}, COUNT(values)) == 0);
  double range[] = {INFINITY, -INFINITY};
  dlw_widen_by_doubles(values, 8, range);
  CHECK(range[0] == -3 && range[1] == 127);
}

/// Mostly a few last bits away from what shows as a half, where floats may round the wrong way.
static float random_value(const dlw_level_map* map) {
  const float odd[] = {NAN, -NAN, INFINITY, -INFINITY, 3e38F, -3e38F, 0};
  if (random_below(40) == 0) return odd[random_below(COUNT(odd))];
  const double level = (double)random_below(300) - 20 + (random_below(12) == 0 ? 0.5 : 0.3);
  const double value = (level / map->gain * map->divisor - map->shift) / map->factor;
  return (float)(value * (1 + ((double)random_below(41) - 20) * 3e-8));
}

TEST(image_planes_of_floats_give_the_pixels_of_their_levels) {
  for (size_t round = 0; round < (size_t)50 * MAX_LENGTH; round++) {
    const size_t count = round % MAX_LENGTH;
    dlw_level_map maps[3];
    float floats[3][MAX_LENGTH];
    for (size_t c = 0; c < 3; c++) {
      maps[c] = (dlw_level_map){0.229, random_below(2400) / 256.0 - 4.6, 1.0 / 255, 1};
      for (size_t i = 0; i < count; i++) floats[c][i] = random_value(&maps[c]);
    }
    uint8_t pixels[4 * MAX_LENGTH];
    dlw_pixels_of_floats(maps, (const float*[]){floats[0], floats[1], floats[2]}, 77, pixels,
                         count);
    for (size_t i = 0; i < 4 * count; i++) {
      const size_t c = i % 4;
      uint8_t level = 77;
      if (c < 3) dlw_levels_of_doubles(&maps[c], &(double){floats[c][i / 4]}, &level, 1);
      CHECK(pixels[i] == level);
    }
  }
}

TEST(image_floats_show_as_the_doubles_that_they_equal) {
  for (size_t round = 0; round < (size_t)200 * MAX_LENGTH; round++) {
    const size_t count = round % MAX_LENGTH;
    dlw_level_map map = {0.229, random_below(2400) / 256.0 - 4.6, 1.0 / 255, 1};
    if (round % 7 == 0) map.factor = pow(-10, (double)random_below(70) - 35);
    float floats[MAX_LENGTH];
    double doubles[MAX_LENGTH];
    for (size_t i = 0; i < count; i++) doubles[i] = floats[i] = random_value(&map);
    dlw_levels_of_floats(&map, floats, out, count);
    dlw_levels_of_doubles(&map, doubles, rows[0], count);
    CHECK(memcmp(out, rows[0], count) == 0);
    double ranges[] = {INFINITY, -INFINITY, INFINITY, -INFINITY};
    dlw_widen_by_floats(floats, count, ranges);
    dlw_widen_by_doubles(doubles, count, ranges + 2);
    CHECK(ranges[0] == ranges[2] && ranges[1] == ranges[3]);
  }
}
