// The operations on two and three operands.
#include "lanewise.h"
#include "power.h"

DLW_FOR_WRAPPING(add, a + b)
DLW_FOR_WRAPPING(sub, a - b)
DLW_FOR_WRAPPING(mul, (a * b))
DLW_FOR_FLOATS(div, a / b)
DLW_FOR_FLOATS(square, (a * a))
DLW_LANEWISE(pow_f64, dlw_doubles, ((dlw_doubles){pow(a[0], b[0]), pow(a[1], b[1])}))
DLW_FOR_ORDERED(minimum, DLW_LESSER(a, b))
DLW_FOR_ORDERED(maximum, DLW_GREATER(a, b))
DLW_FOR_WRAPPING(eq, a == b)
DLW_FOR_WRAPPING(ne, a != b)
DLW_FOR_ORDERED(lt, a < b)
DLW_FOR_ORDERED(le, a <= b)
DLW_FOR_ORDERED(gt, a > b)
DLW_FOR_ORDERED(ge, a >= b)
DLW_FOR_WRAPPING(where, DLW_CHOOSE(a != 0, b, c))
DLW_FOR_ORDERED(clamp, (a = DLW_GREATER(a, b), DLW_LESSER(a, c)))

static void pow_f32(const void* const in[DLW_MAX_OPERANDS], void* out, size_t count) {
  dlw_power_run(in[0], in[1], out, count);
}

const dlw_lanewise DLW_BINARY_ROWS[] = {
    [DLW_BINARY_ADD] = {DLW_RULE_SAME, DLW_OF_WRAPPING(add)},
    [DLW_BINARY_SUB] = {DLW_RULE_SAME_BUT_BOOL, DLW_OF_WRAPPING(sub)},
    [DLW_BINARY_MUL] = {DLW_RULE_SAME, DLW_OF_WRAPPING(mul)},
    [DLW_BINARY_DIV] = {DLW_RULE_FLOAT, DLW_OF_FLOATS(div)},
    [DLW_BINARY_POW] = {DLW_RULE_FLOAT, DLW_OF_FLOATS(pow)},
    [DLW_BINARY_MINIMUM] = {DLW_RULE_SAME, DLW_OF_ORDERED(minimum)},
    [DLW_BINARY_MAXIMUM] = {DLW_RULE_SAME, DLW_OF_ORDERED(maximum)},
    [DLW_BINARY_EQ] = {DLW_RULE_BOOL, DLW_OF_WRAPPING(eq)},
    [DLW_BINARY_NE] = {DLW_RULE_BOOL, DLW_OF_WRAPPING(ne)},
    [DLW_BINARY_LT] = {DLW_RULE_BOOL, DLW_OF_ORDERED(lt)},
    [DLW_BINARY_LE] = {DLW_RULE_BOOL, DLW_OF_ORDERED(le)},
    [DLW_BINARY_GT] = {DLW_RULE_BOOL, DLW_OF_ORDERED(gt)},
    [DLW_BINARY_GE] = {DLW_RULE_BOOL, DLW_OF_ORDERED(ge)},
};

const dlw_lanewise DLW_WHERE_ROW = {DLW_RULE_SAME, DLW_OF_WRAPPING(where)};
const dlw_lanewise DLW_CLAMP_ROW = {DLW_RULE_SAME, DLW_OF_ORDERED(clamp)};
const dlw_lanewise DLW_SQUARE_ROW = {DLW_RULE_FLOAT, DLW_OF_FLOATS(square)};
const dlw_lanewise DLW_DIV_ROW = {DLW_RULE_FLOAT, DLW_OF_FLOATS(div)};
