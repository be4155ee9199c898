// The floats of 16 bits or fewer, described by a table. float32 holds each of their values.
#ifndef DLW_SRC_KERNELS_NARROW_FLOAT_H_
#define DLW_SRC_KERNELS_NARROW_FLOAT_H_

#include "dlw/dlw.h"

typedef enum dlw_float_family {
  DLW_FLOAT_IEEE,           ///< Infinity follows the largest value, and NaNs follow that.
  DLW_FLOAT_FINITE_OR_NAN,  ///< "fn": NaN follows the largest value.
  DLW_FLOAT_UNSIGNED_ZERO,  ///< "fnuz": the code of -0 is the only NaN.
  DLW_FLOAT_FINITE,         ///< Every code is a number.
  DLW_FLOAT_POWER_OF_TWO,   ///< "fnu": an exponent alone, with no sign and no zero.
} dlw_float_family;

/// Codes are given without their sign bit.
typedef struct dlw_float_format {
  uint8_t dtype_code, bits, mantissa_bits, bias;
  uint16_t max_code;       ///< The largest finite value.
  uint16_t overflow_code;  ///< What a larger value becomes.
  uint16_t nan_code;       ///< What NaN becomes.
  dlw_float_family family;
} dlw_float_format;

#define DLW_F32_SIGN UINT32_C(0x80000000)
#define DLW_F32_INFINITY UINT32_C(0x7f800000)
/// Halfway from 2^-127, which is subnormal in float32, to 2^-126.
#define DLW_F32_FIRST_POWER_TIE UINT32_C(0x00600000)

/// NULL if `dtype` is no narrow float.
const dlw_float_format* dlw_float_format_of(DLDataType dtype);

static inline uint32_t dlw_float_sign_bit(const dlw_float_format* format) {
  return format->family == DLW_FLOAT_POWER_OF_TWO ? 0 : UINT32_C(1) << (format->bits - 1);
}

/// From a code to the bits of a float32, and back.
uint32_t dlw_float_decode(const dlw_float_format* format, uint32_t code);
uint32_t dlw_float_encode(const dlw_float_format* format, uint32_t bits);

#endif  // DLW_SRC_KERNELS_NARROW_FLOAT_H_
