#include "shade.h"

#include <math.h>

#include "constant.h"

static uint8_t level_of(const dlw_level_map* map, double value) {
  const double x = (value * map->factor + map->shift) / map->divisor * map->gain;
  return x > 0 ? (uint8_t)nearbyint(DLW_MIN(x, UINT8_MAX)) : 0;
}

static void widen(double value, double range[2]) {
  if (!isfinite(value)) return;
  range[0] = DLW_MIN(range[0], value);
  range[1] = DLW_MAX(range[1], value);
}

#if DLW_SIMD

/// Stores the levels of two doubles.
DLW_TEMPLATE void store_pair(dlw_level_map map, v128_t values, uint8_t* out) {
  const v128_t moved = wasm_f64x2_add(wasm_f64x2_mul(values, wasm_f64x2_splat(map.factor)),
                                      wasm_f64x2_splat(map.shift));
  const v128_t x = wasm_f64x2_mul(wasm_f64x2_div(moved, wasm_f64x2_splat(map.divisor)),
                                  wasm_f64x2_splat(map.gain));
  const v128_t clamped =
      wasm_f64x2_pmin(wasm_f64x2_pmax(wasm_f64x2_splat(0), x), wasm_f64x2_splat(UINT8_MAX));
  // Adding 2^52 rounds, and leaves the integer in the low bits.
  const v128_t levels = wasm_f64x2_add(clamped, wasm_f64x2_splat(0x1p52));
  wasm_v128_store8_lane(out, levels, 0);
  wasm_v128_store8_lane(out + 1, levels, 8);
}

/// Beside ORIGIN, the low bits of a float are a level with FRACTION_BITS after it. While the map's
/// offset is at most MAX_OFFSET, that is less than MARGIN of its last bits from the exact one.
enum { ORIGIN = 1536, FRACTION_BITS = 13, MAX_OFFSET = 1024, MARGIN = 4 };

/// What the maps of all channels share.
typedef struct float_grid {
  v128_t origin, below_all;
  v128_t clear_bits;  ///< A fraction with none of these is too near to a half.
} float_grid;

DLW_TEMPLATE float_grid make_grid(void) {
  return (float_grid){
      .origin = dlw_held_f32x4((float)ORIGIN),
      .below_all = dlw_held_f32x4((float)ORIGIN - 1.5F),
      .clear_bits = dlw_held_i32x4((1 << FRACTION_BITS) - 2 * MARGIN),
  };
}

typedef struct float_map {
  v128_t slope, offset;  ///< The offset has ORIGIN, the half that rounds, and MARGIN.
  bool fits;             ///< False if floats are too coarse for the map.
} float_map;

DLW_TEMPLATE float_map to_float_map(dlw_level_map map) {
  const double slope = map.factor / map.divisor * map.gain;
  const double offset = map.shift / map.divisor * map.gain;
  const bool fits = fabs(offset) <= (double)MAX_OFFSET && fabs(slope) > 1e-30 && fabs(slope) < 1e30;
  const double lifted = offset + (double)ORIGIN + 0.5 + (double)MARGIN / (1 << FRACTION_BITS);
  return (float_map){wasm_f32x4_splat(fits ? (float)slope : 0),
                     wasm_f32x4_splat(fits ? (float)lifted : 0), fits};
}

/// The levels of 16 floats. Doubles decide them if any is too near to a half.
DLW_TEMPLATE v128_t sixteen_levels(const dlw_level_map* exact, float_map quick, float_grid grid,
                                   const float* values) {
  v128_t clearances[4];
  v128_t levels[4];
  DLW_UNROLL
  for (size_t i = 0; i < 4; i++) {
    const v128_t x = wasm_f32x4_mul(wasm_v128_load(values + 4 * i), quick.slope);
    const v128_t bits = wasm_f32x4_pmax(grid.below_all, wasm_f32x4_add(x, quick.offset));
    clearances[i] = wasm_v128_and(bits, grid.clear_bits);
    levels[i] = wasm_i32x4_shr(wasm_i32x4_sub(bits, grid.origin), FRACTION_BITS);
  }
  const v128_t clearance = wasm_i32x4_min(wasm_i32x4_min(clearances[0], clearances[1]),
                                          wasm_i32x4_min(clearances[2], clearances[3]));
  if (__builtin_expect(quick.fits && wasm_i32x4_all_true(clearance), true)) {
    return wasm_u8x16_narrow_i16x8(wasm_i16x8_narrow_i32x4(levels[0], levels[1]),
                                   wasm_i16x8_narrow_i32x4(levels[2], levels[3]));
  }
  uint8_t decided[16];
  for (size_t i = 0; i < 16; i += 2)
    store_pair(*exact, wasm_f64x2_promote_low_f32x4(wasm_v128_load64_zero(values + i)),
               decided + i);
  return wasm_v128_load(decided);
}

/// Stores 16 pixels.
DLW_TEMPLATE void store_pixels(v128_t red, v128_t green, v128_t blue, v128_t alpha, uint8_t* out) {
  const v128_t front[] = {dlw_zip_low(red, green, 1), dlw_zip_high(red, green, 1)};
  const v128_t back[] = {dlw_zip_low(blue, alpha, 1), dlw_zip_high(blue, alpha, 1)};
  DLW_UNROLL
  for (size_t half = 0; half < 2; half++) {
    wasm_v128_store(out + 32 * half, dlw_zip_low(front[half], back[half], 2));
    wasm_v128_store(out + 32 * half + 16, dlw_zip_high(front[half], back[half], 2));
  }
}

#endif

void dlw_levels_of_doubles(const dlw_level_map* map, const double* values, uint8_t* out,
                           size_t count) {
  size_t i = 0;
#if DLW_SIMD
  const dlw_level_map held = *map;
  for (; i + 2 <= count; i += 2) store_pair(held, wasm_v128_load(values + i), out + i);
#endif
  for (; i < count; i++) out[i] = level_of(map, values[i]);
}

void dlw_levels_of_floats(const dlw_level_map* map, const float* values, uint8_t* out,
                          size_t count) {
  size_t i = 0;
#if DLW_SIMD
  const float_grid grid = make_grid();
  const float_map quick = to_float_map(*map);
  for (; i + 16 <= count; i += 16)
    wasm_v128_store(out + i, sixteen_levels(map, quick, grid, values + i));
#endif
  for (; i < count; i++) out[i] = level_of(map, values[i]);
}

void dlw_widen_by_doubles(const double* values, size_t count, double range[2]) {
  size_t i = 0;
#if DLW_SIMD
  v128_t least = wasm_f64x2_splat(INFINITY);
  v128_t greatest = wasm_f64x2_splat(-INFINITY);
  for (; i + 2 <= count; i += 2) {
    const v128_t x = wasm_v128_load(values + i);
    const v128_t finite_or_nan = wasm_f64x2_add(x, wasm_f64x2_sub(x, x));
    least = wasm_f64x2_pmin(least, finite_or_nan);
    greatest = wasm_f64x2_pmax(greatest, finite_or_nan);
  }
  double lanes[4];
  wasm_v128_store(lanes, least);
  wasm_v128_store(lanes + 2, greatest);
  for (size_t lane = 0; lane < 4; lane++) widen(lanes[lane], range);
#endif
  for (; i < count; i++) widen(values[i], range);
}

void dlw_widen_by_floats(const float* values, size_t count, double range[2]) {
  size_t i = 0;
#if DLW_SIMD
  v128_t least = wasm_f32x4_splat(INFINITY);
  v128_t greatest = wasm_f32x4_splat(-INFINITY);
  for (; i + 4 <= count; i += 4) {
    const v128_t x = wasm_v128_load(values + i);
    const v128_t finite_or_nan = wasm_f32x4_add(x, wasm_f32x4_sub(x, x));
    least = wasm_f32x4_pmin(least, finite_or_nan);
    greatest = wasm_f32x4_pmax(greatest, finite_or_nan);
  }
  float lanes[8];
  wasm_v128_store(lanes, least);
  wasm_v128_store(lanes + 4, greatest);
  for (size_t lane = 0; lane < 8; lane++) widen(lanes[lane], range);
#endif
  for (; i < count; i++) widen(values[i], range);
}

void dlw_pixels_of_levels(const uint8_t* const levels[4], uint8_t* out, size_t count) {
  const uint8_t* planes[] = {levels[0], levels[1], levels[2], levels[3]};
  size_t i = 0;
#if DLW_SIMD
  for (; i + 16 <= count; i += 16) {
    store_pixels(wasm_v128_load(planes[0] + i), wasm_v128_load(planes[1] + i),
                 wasm_v128_load(planes[2] + i), wasm_v128_load(planes[3] + i), out + 4 * i);
  }
#endif
  for (; i < count; i++) {
    for (size_t c = 0; c < 4; c++) out[4 * i + c] = planes[c][i];
  }
}

// Reading the three planes side by side keeps more loads under way than one plane after another.
void dlw_pixels_of_floats(const dlw_level_map maps[3], const float* const planes[3], uint8_t alpha,
                          uint8_t* out, size_t count) {
  const float* values[] = {planes[0], planes[1], planes[2]};
  size_t i = 0;
#if DLW_SIMD
  const float_grid grid = make_grid();
  const float_map quick[] = {to_float_map(maps[0]), to_float_map(maps[1]), to_float_map(maps[2])};
  const v128_t alphas = wasm_u8x16_splat(alpha);
  for (; i + 16 <= count; i += 16) {
    v128_t levels[3];
    DLW_UNROLL
    for (size_t c = 0; c < 3; c++)
      levels[c] = sixteen_levels(&maps[c], quick[c], grid, values[c] + i);
    store_pixels(levels[0], levels[1], levels[2], alphas, out + 4 * i);
  }
#endif
  for (; i < count; i++) {
    for (size_t c = 0; c < 3; c++) out[4 * i + c] = level_of(&maps[c], values[c][i]);
    out[4 * i + 3] = alpha;
  }
}

void dlw_pixels_of_table(const uint32_t* table, const uint8_t* levels, uint32_t* out,
                         size_t count) {
  size_t i = 0;
  for (; i + 4 <= count; i += 4) {
    DLW_UNROLL
    for (size_t j = 0; j < 4; j++) out[i + j] = table[levels[i + j]];
  }
  for (; i < count; i++) out[i] = table[levels[i]];
}
