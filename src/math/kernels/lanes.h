// Vectors of the types that arithmetic works in, beside those of kernels/vector.h.
#ifndef DLW_SRC_MATH_KERNELS_LANES_H_
#define DLW_SRC_MATH_KERNELS_LANES_H_

#include "kernels/vector.h"

enum { DLW_VECTOR_BYTES = 16 };

typedef double dlw_doubles __attribute__((vector_size(16)));
typedef uint32_t dlw_uints __attribute__((vector_size(16)));
typedef int64_t dlw_longs __attribute__((vector_size(16)));
typedef uint64_t dlw_ulongs __attribute__((vector_size(16)));

/// Vector number `index` of an array, to be cast to its type.
DLW_TEMPLATE dlw_ints dlw_vector_load(const void* in, size_t index) {
  return (dlw_ints)dlw_floats_load(in, index * DLW_LANES);
}

// These take vectors of any type. The lesser or greater of two is NaN if either is.
#define DLW_CHOOSE(mask, yes, no) \
  ((__typeof__(yes))dlw_floats_choose((dlw_ints)(mask), (dlw_floats)(yes), (dlw_floats)(no)))
// NOLINTBEGIN(misc-redundant-expression)
#define DLW_LESSER(a, b) DLW_CHOOSE(((a) < (b)) | ((a) != (a)), a, b)
#define DLW_GREATER(a, b) DLW_CHOOSE(((a) > (b)) | ((a) != (a)), a, b)
// NOLINTEND(misc-redundant-expression)

#if DLW_SIMD
/// A function of each lane, by its name among the intrinsics and in libm.
#define DLW_FLOATS_MAP(intrinsic, function, x) ((dlw_floats)wasm_f32x4_##intrinsic((v128_t)(x)))
#define DLW_DOUBLES_MAP(intrinsic, function, x) ((dlw_doubles)wasm_f64x2_##intrinsic((v128_t)(x)))

/// Two floats, as doubles.
DLW_TEMPLATE dlw_doubles dlw_doubles_widen(const float* in) {
  return (dlw_doubles)wasm_f64x2_promote_low_f32x4(wasm_v128_load64_zero(in));
}
DLW_TEMPLATE dlw_floats dlw_doubles_narrow(dlw_doubles low, dlw_doubles high) {
  return (dlw_floats)wasm_i64x2_shuffle(wasm_f32x4_demote_f64x2_zero((v128_t)low),
                                        wasm_f32x4_demote_f64x2_zero((v128_t)high), 0, 2);
}
#else
#define DLW_FLOATS_MAP(intrinsic, function, x) \
  ((dlw_floats){function((x)[0]), function((x)[1]), function((x)[2]), function((x)[3])})
#define DLW_DOUBLES_MAP(intrinsic, function, x) ((dlw_doubles){function((x)[0]), function((x)[1])})

DLW_TEMPLATE dlw_doubles dlw_doubles_widen(const float* in) { return (dlw_doubles){in[0], in[1]}; }
DLW_TEMPLATE dlw_floats dlw_doubles_narrow(dlw_doubles low, dlw_doubles high) {
  return (dlw_floats){(float)low[0], (float)low[1], (float)high[0], (float)high[1]};
}
#endif

#endif  // DLW_SRC_MATH_KERNELS_LANES_H_
