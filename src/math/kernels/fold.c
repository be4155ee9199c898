// Floats are folded as doubles, so a sum of float32 values keeps its digits at any length.
#include "fold.h"

#include "lanes.h"

enum { STRIP = DLW_FOLD_COLUMNS / 2 };

/// Two neighbours in a row, or with `is_pair` false one in the first lane.
DLW_TEMPLATE dlw_ints load(const void* values, size_t at, bool is_float32, bool is_pair) {
  if (is_float32) {
    const float* in = (const float*)values + at;
    return (dlw_ints)(is_pair ? dlw_doubles_widen(in) : (dlw_doubles){*in, 0});
  }
  const dlw_total* in = (const dlw_total*)values + at;
  dlw_ulongs lanes = {0};
  memcpy(&lanes, in, is_pair ? sizeof lanes : sizeof *in);
  return (dlw_ints)lanes;
}

/// Folds the columns from `column` on, in registers, down all the rows. `count` is STRIP for that
/// many pairs, or 1 for a single column.
#define FOLD_STRIP(type, is_float32, expression, count)                               \
  {                                                                                   \
    const bool is_pair = (count) == STRIP;                                            \
    type held[count];                                                                 \
    DLW_UNROLL                                                                        \
    for (size_t v = 0; v < (count); v++)                                              \
      held[v] = (type)load(totals, column + 2 * v, false, is_pair);                   \
    for (size_t row = 0, start = column; row < in.rows; row++, start += in.columns) { \
      DLW_UNROLL                                                                      \
      for (size_t v = 0; v < (count); v++) {                                          \
        type x = (type)load(in.values, start + 2 * v, is_float32, is_pair);           \
        const type total = held[v];                                                   \
        held[v] = (expression);                                                       \
      }                                                                               \
    }                                                                                 \
    DLW_UNROLL                                                                        \
    for (size_t v = 0; v < (count); v++)                                              \
      memcpy(totals + column + 2 * v, &held[v], (is_pair ? 2 : 1) * sizeof *totals);  \
  }

/// Defines a kernel by an expression for the next `total`, from the values `x`.
#define FOLD(name, type, is_float32, expression)                                      \
  static void name(const dlw_fold_input* input, dlw_total* totals) {                  \
    const dlw_fold_input in = *input;                                                 \
    size_t column = 0;                                                                \
    for (; column + DLW_FOLD_COLUMNS <= in.columns; column += DLW_FOLD_COLUMNS)       \
      FOLD_STRIP(type, is_float32, expression, STRIP)                                 \
    for (; column < in.columns; column++) FOLD_STRIP(type, is_float32, expression, 1) \
  }

#define FOLD_FLOATS(name, expression)             \
  FOLD(name##_f32, dlw_doubles, true, expression) \
  FOLD(name##_f64, dlw_doubles, false, expression)
#define FOLD_ORDERED(name, expression)           \
  FOLD_FLOATS(name, expression)                  \
  FOLD(name##_i64, dlw_longs, false, expression) \
  FOLD(name##_u64, dlw_ulongs, false, expression)

/// The centers of the columns that `x` is from.
#define CENTERS ((dlw_doubles)load(in.centers, column + 2 * v, false, is_pair))

FOLD_FLOATS(sum, total + x)
FOLD(sum_u64, dlw_ulongs, false, total + x)
FOLD_ORDERED(least, DLW_LESSER(x, total))
FOLD_ORDERED(greatest, DLW_GREATER(x, total))
FOLD_FLOATS(squares, total + x * x)
FOLD_FLOATS(deviations, total + (x - CENTERS))
FOLD_FLOATS(squared_deviations, (x -= CENTERS, total + x * x))
FOLD_FLOATS(weighted, total + x * in.weights[row])

dlw_fold DLW_FOLD_SUM = {sum_f32, sum_f64, sum_u64, sum_u64};
dlw_fold DLW_FOLD_LEAST = {least_f32, least_f64, least_i64, least_u64};
dlw_fold DLW_FOLD_GREATEST = {greatest_f32, greatest_f64, greatest_i64, greatest_u64};
dlw_fold DLW_FOLD_SQUARES = {squares_f32, squares_f64};
dlw_fold DLW_FOLD_DEVIATIONS = {deviations_f32, deviations_f64};
dlw_fold DLW_FOLD_SQUARED_DEVIATIONS = {squared_deviations_f32, squared_deviations_f64};
dlw_fold DLW_FOLD_WEIGHTED = {weighted_f32, weighted_f64};
