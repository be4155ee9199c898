#include "warp.h"

#include <math.h>

#include "constant.h"

enum {
  ONE = DLW_WARP_FRACTIONS,
  LINEAR_SUM_BITS = 2 * DLW_WARP_FRACTION_BITS,
  CUBIC_SUM_BITS = 2 * DLW_WARP_CUBIC_BITS,
};

static const double TERMS = 1 << DLW_WARP_TERM_BITS;

/// The bits of an affine sum that its position loses.
static uint32_t lost_bits(const dlw_warp_line* line) {
  return DLW_WARP_TERM_BITS - line->fraction_bits;
}

/// What column 0 of the line has in a row of the inverse.
static double row_start(const dlw_warp_line* line, size_t row) {
  return line->inverse[3 * row + 1] * line->y + line->inverse[3 * row + 2];
}

/// The same in terms, with the half that rounds a position.
static double affine_start(const dlw_warp_line* line, size_t axis) {
  return nearbyint(row_start(line, axis) * TERMS) + (1 << (lost_bits(line) - 1));
}

dlw_cubic_weights dlw_warp_cubic_weights(void) {
  const double a = -0.75;
  const int whole = 1 << DLW_WARP_CUBIC_BITS;
  dlw_cubic_weights weights;
  for (int i = 0; i < ONE; i++) {
    const double t = (double)i / (double)ONE;
    int16_t* four = weights.of[i];
    four[0] = (int16_t)nearbyint(whole * a * t * (1 - t) * (1 - t));
    four[1] = (int16_t)nearbyint(whole * (((a + 2) * t - (a + 3)) * t * t + 1));
    four[3] = (int16_t)nearbyint(whole * a * t * t * (1 - t));
    four[2] = (int16_t)(whole - four[0] - four[1] - four[3]);
  }
  return weights;
}

DLW_TEMPLATE const uint8_t* pixel_at(const dlw_warp_source* source, int32_t x, int32_t y) {
  return source->pixels + (size_t)(y - source->corner.y) * source->stride +
         (size_t)(x - source->corner.x) * source->pitch;
}

/// The pixel `back` before the one that a point with fractions lies in, on both axes.
DLW_TEMPLATE const uint8_t* first_tap(const dlw_warp_source* source, dlw_warp_point point,
                                      int32_t back) {
  return pixel_at(source, (point.x >> DLW_WARP_FRACTION_BITS) - back,
                  (point.y >> DLW_WARP_FRACTION_BITS) - back);
}

DLW_TEMPLATE uint32_t fraction_of(int32_t position) { return (uint32_t)position % ONE; }

void dlw_warp_nearest(dlw_warp_source source, const dlw_warp_point* points, uint8_t* out,
                      size_t count) {
  for (size_t i = 0; i < count; i++, out += source.pitch)
    memcpy(out, pixel_at(&source, points[i].x, points[i].y), 4);
}

#if DLW_SIMD

typedef struct rounding {
  v128_t low, high;
  v128_t lift;  ///< Beside it, the low bits of a double are an integer.
} rounding;

DLW_TEMPLATE rounding rounding_of(const dlw_warp_line* line, uint32_t extra_bits) {
  const v128_t unit = wasm_f64x2_splat(1 << extra_bits);
  return (rounding){wasm_f64x2_mul(wasm_v128_load(line->low), unit),
                    wasm_f64x2_mul(wasm_v128_load(line->high), unit), dlw_held_f64x2(0x1.8p52)};
}

/// Rounds an x and a y into their lanes' low bits. NaN becomes the lowest.
DLW_TEMPLATE v128_t to_integers(v128_t position, rounding how) {
  return wasm_f64x2_add(wasm_f64x2_pmin(wasm_f64x2_pmax(how.low, position), how.high), how.lift);
}

DLW_TEMPLATE void store_point(dlw_warp_point* out, v128_t integers) {
  wasm_v128_store64_lane(out, wasm_i32x4_shuffle(integers, integers, 0, 2, 0, 2), 0);
}

void dlw_warp_affine_points(const dlw_warp_line* line, dlw_warp_point* out, size_t count) {
  const uint32_t shift = lost_bits(line);
  const v128_t start = wasm_f64x2_make(affine_start(line, 0), affine_start(line, 1));
  const v128_t step = wasm_f64x2_make(line->inverse[0] * TERMS, line->inverse[3] * TERMS);
  const rounding how = rounding_of(line, shift);
  const v128_t one = dlw_held_f64x2(1);
  v128_t column = wasm_f64x2_splat(line->first);
  for (size_t i = 0; i < count; i++, column = wasm_f64x2_add(column, one)) {
    const v128_t terms = wasm_f64x2_add(start, wasm_f64x2_nearest(wasm_f64x2_mul(column, step)));
    store_point(out + i, wasm_u64x2_shr(to_integers(terms, how), shift));
  }
}

void dlw_warp_perspective_points(const dlw_warp_line* line, dlw_warp_point* out, size_t count) {
  const v128_t start = wasm_f64x2_make(row_start(line, 0), row_start(line, 1));
  const v128_t step = wasm_f64x2_make(line->inverse[0], line->inverse[3]);
  const v128_t depth_start = wasm_f64x2_splat(row_start(line, 2));
  const v128_t depth_step = wasm_f64x2_splat(line->inverse[6]);
  const v128_t unit = wasm_f64x2_splat(1 << line->fraction_bits);
  const rounding how = rounding_of(line, 0);
  const v128_t one = dlw_held_f64x2(1);
  v128_t column = wasm_f64x2_splat(line->first);
  for (size_t i = 0; i < count; i++, column = wasm_f64x2_add(column, one)) {
    const v128_t depth = wasm_f64x2_add(depth_start, wasm_f64x2_mul(column, depth_step));
    const v128_t scale =
        wasm_v128_and(wasm_f64x2_div(unit, depth), wasm_f64x2_ne(depth, wasm_f64x2_splat(0)));
    const v128_t position = wasm_f64x2_add(start, wasm_f64x2_mul(column, step));
    store_point(out + i, to_integers(wasm_f64x2_mul(position, scale), how));
  }
}

/// For each channel, a pixel and the next times the two weights in each lane of `weights`.
DLW_TEMPLATE v128_t weigh_pair(const uint8_t* pixel, v128_t picks, v128_t weights) {
  return wasm_i32x4_dot_i16x8(wasm_i8x16_swizzle(wasm_v128_load64_zero(pixel), picks), weights);
}

DLW_TEMPLATE void store_pixel(uint8_t* out, v128_t sums, v128_t half, uint32_t bits) {
  const v128_t lanes = wasm_i32x4_shr(wasm_i32x4_add(sums, half), bits);
  const v128_t words = wasm_i16x8_narrow_i32x4(lanes, lanes);
  wasm_v128_store32_lane(out, wasm_u8x16_narrow_i16x8(words, words), 0);
}

void dlw_warp_bilinear(dlw_warp_source source, const dlw_warp_point* points, uint8_t* out,
                       size_t count) {
  const v128_t picks = dlw_neighbour_picks((uint32_t)source.pitch);
  const v128_t half = dlw_held_i32x4(1 << (LINEAR_SUM_BITS - 1));
  for (size_t i = 0; i < count; i++, out += source.pitch) {
    const uint8_t* upper = first_tap(&source, points[i], 0);
    const uint32_t x = fraction_of(points[i].x);
    const uint32_t across = (ONE - x) | x << 16;
    const uint32_t lower = across * fraction_of(points[i].y);
    const v128_t sums =
        wasm_i32x4_add(weigh_pair(upper, picks, wasm_u32x4_splat(across * ONE - lower)),
                       weigh_pair(upper + source.stride, picks, wasm_u32x4_splat(lower)));
    store_pixel(out, sums, half, LINEAR_SUM_BITS);
  }
}

void dlw_warp_bicubic(dlw_warp_source source, const dlw_cubic_weights* weights,
                      const dlw_warp_point* points, uint8_t* out, size_t count) {
  const v128_t picks = dlw_neighbour_picks((uint32_t)source.pitch);
  const v128_t half = dlw_held_i32x4(1 << (CUBIC_SUM_BITS - 1));
  for (size_t i = 0; i < count; i++, out += source.pitch) {
    const uint8_t* row = first_tap(&source, points[i], 1);
    const int16_t* across = weights->of[fraction_of(points[i].x)];
    const int16_t* down = weights->of[fraction_of(points[i].y)];
    const v128_t left = wasm_v128_load32_splat(across);
    const v128_t right = wasm_v128_load32_splat(across + 2);
    v128_t sums = wasm_i32x4_splat(0);
    DLW_UNROLL
    for (size_t tap = 0; tap < 4; tap++, row += source.stride) {
      const v128_t blend = wasm_i32x4_add(weigh_pair(row, picks, left),
                                          weigh_pair(row + 2 * source.pitch, picks, right));
      sums = wasm_i32x4_add(sums, wasm_i32x4_mul(blend, wasm_i32x4_splat(down[tap])));
    }
    store_pixel(out, sums, half, CUBIC_SUM_BITS);
  }
}

#else

/// NaN becomes the lowest.
static int32_t clamp_position(const dlw_warp_line* line, size_t axis, double position) {
  return (int32_t)(position > line->low[axis] ? DLW_MIN(position, line->high[axis])
                                              : line->low[axis]);
}

static int32_t affine_position(const dlw_warp_line* line, size_t axis, double column) {
  const double terms =
      affine_start(line, axis) + nearbyint(column * (line->inverse[3 * axis] * TERMS));
  return clamp_position(line, axis, floor(terms / (1 << lost_bits(line))));
}

void dlw_warp_affine_points(const dlw_warp_line* line, dlw_warp_point* out, size_t count) {
  for (size_t i = 0; i < count; i++) {
    const double column = line->first + (double)i;
    out[i] = (dlw_warp_point){affine_position(line, 0, column), affine_position(line, 1, column)};
  }
}

static int32_t perspective_position(const dlw_warp_line* line, size_t axis, double column) {
  const double depth = row_start(line, 2) + column * line->inverse[6];
  const double scale = depth != 0 ? (1 << line->fraction_bits) / depth : 0;
  const double position = row_start(line, axis) + column * line->inverse[3 * axis];
  return clamp_position(line, axis, nearbyint(position * scale));
}

void dlw_warp_perspective_points(const dlw_warp_line* line, dlw_warp_point* out, size_t count) {
  for (size_t i = 0; i < count; i++) {
    const double column = line->first + (double)i;
    out[i] = (dlw_warp_point){perspective_position(line, 0, column),
                              perspective_position(line, 1, column)};
  }
}

void dlw_warp_bilinear(dlw_warp_source source, const dlw_warp_point* points, uint8_t* out,
                       size_t count) {
  const size_t pitch = source.pitch;
  for (size_t i = 0; i < count; i++) {
    const uint32_t x = fraction_of(points[i].x);
    const uint32_t y = fraction_of(points[i].y);
    for (size_t c = 0; c < pitch; c++) {
      const uint8_t* upper = first_tap(&source, points[i], 0) + c;
      const uint8_t* lower = upper + source.stride;
      const uint32_t sum = (ONE - y) * ((ONE - x) * upper[0] + x * upper[pitch]) +
                           y * ((ONE - x) * lower[0] + x * lower[pitch]);
      *out++ = (uint8_t)((sum + (1 << (LINEAR_SUM_BITS - 1))) >> LINEAR_SUM_BITS);
    }
  }
}

void dlw_warp_bicubic(dlw_warp_source source, const dlw_cubic_weights* weights,
                      const dlw_warp_point* points, uint8_t* out, size_t count) {
  for (size_t i = 0; i < count; i++) {
    const int16_t* across = weights->of[fraction_of(points[i].x)];
    const int16_t* down = weights->of[fraction_of(points[i].y)];
    for (size_t c = 0; c < source.pitch; c++) {
      const uint8_t* corner = first_tap(&source, points[i], 1) + c;
      int64_t sum = 1 << (CUBIC_SUM_BITS - 1);
      for (size_t y = 0; y < 4; y++) {
        for (size_t x = 0; x < 4; x++)
          sum += (int64_t)down[y] * across[x] * corner[y * source.stride + x * source.pitch];
      }
      *out++ = dlw_clamp_level(sum >> CUBIC_SUM_BITS);
    }
  }
}

#endif
