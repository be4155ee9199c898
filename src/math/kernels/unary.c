// The operations on one operand.
#include "lanewise.h"
#include "support/kernels/exponential.h"

/// For a function that is one instruction: its name among the intrinsics, and in libm.
#define FOR_INSTRUCTION(name, function)                                      \
  DLW_LANEWISE(name##_f32, dlw_floats, DLW_FLOATS_MAP(name, function##f, a)) \
  DLW_LANEWISE(name##_f64, dlw_doubles, DLW_DOUBLES_MAP(name, function, a))
#define FOR_LIBM(name) \
  DLW_LANEWISE(name##_f64, dlw_doubles, ((dlw_doubles){name(a[0]), name(a[1])}))
/// Integers are whole already.
#define OF_ROUNDING(name) {name##_f32, name##_f64, same, same, same}

DLW_LANEWISE(same, dlw_ints, a)
DLW_FOR_WRAPPING(neg, -a)
FOR_INSTRUCTION(abs, fabs)
DLW_LANEWISE(abs_i32, dlw_uints, DLW_CHOOSE((dlw_ints)a < 0, -a, a))
DLW_LANEWISE(abs_i64, dlw_ulongs, DLW_CHOOSE((dlw_longs)a < 0, -a, a))
FOR_INSTRUCTION(floor, floor)
FOR_INSTRUCTION(ceil, ceil)
FOR_INSTRUCTION(nearest, nearbyint)
FOR_INSTRUCTION(sqrt, sqrt)
FOR_LIBM(exp)
FOR_LIBM(log)
FOR_LIBM(tanh)

static void exp_f32(const void* const in[DLW_MAX_OPERANDS], void* out, size_t count) {
  dlw_exp_run(in[0], out, count * DLW_LANES);
}

static void log_f32(const void* const in[DLW_MAX_OPERANDS], void* out, size_t count) {
  dlw_log_run(in[0], out, count * DLW_LANES);
}

/// tanh |x| is -m / (m + 2), where m = e^(-2|x|) - 1 keeps its digits for a small x too.
static void tanh_f32(const void* const in[DLW_MAX_OPERANDS], void* out, size_t count) {
  const dlw_exp_constants c = dlw_exp_constants_load();
  const dlw_ints sign = (dlw_ints)dlw_floats_constant(-0.0F);
  const void* values = in[0];
  for (size_t at = 0; at < count * DLW_LANES; at += DLW_LANES) {
    const dlw_floats x = dlw_floats_load(values, at);
    const dlw_floats exponent = dlw_floats_max((dlw_floats)((dlw_ints)(x + x) | sign), c.least);
    const dlw_floats biased = exponent * c.log2_e + c.rounder;
    const dlw_floats scale = dlw_exp_scale(biased);
    const dlw_floats m = dlw_exp_series(exponent, biased - c.rounder, &c) * scale + (scale - c.one);
    dlw_floats_store(out, at, dlw_floats_choose(sign, x, m / (m + c.one + c.one)));
  }
}

const dlw_lanewise DLW_UNARY_ROWS[] = {
    [DLW_UNARY_NEG] = {DLW_RULE_SAME_BUT_BOOL, DLW_OF_WRAPPING(neg)},
    [DLW_UNARY_ABS] = {DLW_RULE_SAME, {abs_f32, abs_f64, abs_i32, abs_i64, same}},
    [DLW_UNARY_FLOOR] = {DLW_RULE_SAME, OF_ROUNDING(floor)},
    [DLW_UNARY_CEIL] = {DLW_RULE_SAME, OF_ROUNDING(ceil)},
    [DLW_UNARY_ROUND] = {DLW_RULE_SAME, OF_ROUNDING(nearest)},
    [DLW_UNARY_SQRT] = {DLW_RULE_FLOAT, DLW_OF_FLOATS(sqrt)},
    [DLW_UNARY_EXP] = {DLW_RULE_FLOAT, DLW_OF_FLOATS(exp)},
    [DLW_UNARY_LOG] = {DLW_RULE_FLOAT, DLW_OF_FLOATS(log)},
    [DLW_UNARY_TANH] = {DLW_RULE_FLOAT, DLW_OF_FLOATS(tanh)},
};
