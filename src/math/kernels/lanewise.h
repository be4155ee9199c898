// The elementwise operations, as rows of tables.
#ifndef DLW_SRC_MATH_KERNELS_LANEWISE_H_
#define DLW_SRC_MATH_KERNELS_LANEWISE_H_

#include "dlw/math.h"
#include "lanes.h"

enum { DLW_MAX_OPERANDS = 3 };

/// What a kernel's operands and result all are. Every real dtype fits one of these.
typedef enum dlw_work_type {
  DLW_WORK_FLOAT32,
  DLW_WORK_FLOAT64,
  DLW_WORK_INT32,
  DLW_WORK_INT64,
  DLW_WORK_UINT64,
  DLW_WORK_TYPES,
} dlw_work_type;

/// Works on `count` whole vectors. Each of `in` is readable, be it used or not, and may be `out`.
typedef void dlw_lanewise_kernel(const void* const in[DLW_MAX_OPERANDS], void* out, size_t count);

/// How the result's dtype follows from that of the promoted operands.
typedef enum dlw_dtype_rule {
  DLW_RULE_SAME,
  DLW_RULE_SAME_BUT_BOOL,  ///< bool is refused.
  DLW_RULE_FLOAT,          ///< Integers become float32, so only floats need kernels.
  DLW_RULE_BOOL,           ///< Kernels give 0 for false, and anything else for true.
} dlw_dtype_rule;

typedef struct dlw_lanewise {
  dlw_dtype_rule rule;
  dlw_lanewise_kernel* kernels[DLW_WORK_TYPES];
} dlw_lanewise;

extern const dlw_lanewise DLW_UNARY_ROWS[DLW_UNARY_TANH + 1];
extern const dlw_lanewise DLW_BINARY_ROWS[DLW_BINARY_GE + 1];
extern const dlw_lanewise DLW_WHERE_ROW, DLW_CLAMP_ROW;
/// pow, for an exponent of 2.
extern const dlw_lanewise DLW_SQUARE_ROW;
/// div alone, for a module that needs no other operation.
extern const dlw_lanewise DLW_DIV_ROW;

/// Defines a kernel by an expression of `a`, `b` and `c`, which are vectors of `type`.
#define DLW_LANEWISE(name, type, expression)                                          \
  static void name(const void* const in[DLW_MAX_OPERANDS], void* out, size_t count) { \
    const void *first = in[0], *second = in[1], *third = in[2];                       \
    for (size_t i = 0; i < count; i++) {                                              \
      __attribute__((unused)) type a = (type)dlw_vector_load(first, i),               \
                                   b = (type)dlw_vector_load(second, i),              \
                                   c = (type)dlw_vector_load(third, i);               \
      dlw_floats_store(out, i * DLW_LANES, (dlw_floats)(expression));                 \
    }                                                                                 \
  }

/// Each pair defines the kernels of an operation, and lists them for its row.
#define DLW_FOR_FLOATS(name, expression)           \
  DLW_LANEWISE(name##_f32, dlw_floats, expression) \
  DLW_LANEWISE(name##_f64, dlw_doubles, expression)
#define DLW_OF_FLOATS(name) {name##_f32, name##_f64}

/// Integers are taken as unsigned, so that they wrap.
#define DLW_FOR_WRAPPING(name, expression)        \
  DLW_FOR_FLOATS(name, expression)                \
  DLW_LANEWISE(name##_u32, dlw_uints, expression) \
  DLW_LANEWISE(name##_u64, dlw_ulongs, expression)
#define DLW_OF_WRAPPING(name) {name##_f32, name##_f64, name##_u32, name##_u64, name##_u64}

#define DLW_FOR_ORDERED(name, expression)         \
  DLW_FOR_FLOATS(name, expression)                \
  DLW_LANEWISE(name##_i32, dlw_ints, expression)  \
  DLW_LANEWISE(name##_i64, dlw_longs, expression) \
  DLW_LANEWISE(name##_u64, dlw_ulongs, expression)
#define DLW_OF_ORDERED(name) {name##_f32, name##_f64, name##_i32, name##_i64, name##_u64}

#endif  // DLW_SRC_MATH_KERNELS_LANEWISE_H_
