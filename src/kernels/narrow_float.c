#include "narrow_float.h"

#include "kernel.h"

static const dlw_float_format FORMATS[] = {
    // dtype, bits, mantissa bits, bias, largest, overflow, NaN, family
    {kDLFloat, 16, 10, 15, 0x7bff, 0x7c00, 0x7e00, DLW_FLOAT_IEEE},
    {kDLBfloat, 16, 7, 127, 0x7f7f, 0x7f80, 0x7fc0, DLW_FLOAT_IEEE},
    {kDLFloat8_e3m4, 8, 4, 3, 0x6f, 0x70, 0x78, DLW_FLOAT_IEEE},
    {kDLFloat8_e4m3, 8, 3, 7, 0x77, 0x78, 0x7c, DLW_FLOAT_IEEE},
    {kDLFloat8_e4m3b11fnuz, 8, 3, 11, 0x7f, 0x80, 0x80, DLW_FLOAT_UNSIGNED_ZERO},
    {kDLFloat8_e4m3fn, 8, 3, 7, 0x7e, 0x7f, 0x7f, DLW_FLOAT_FINITE_OR_NAN},
    {kDLFloat8_e4m3fnuz, 8, 3, 8, 0x7f, 0x80, 0x80, DLW_FLOAT_UNSIGNED_ZERO},
    {kDLFloat8_e5m2, 8, 2, 15, 0x7b, 0x7c, 0x7e, DLW_FLOAT_IEEE},
    {kDLFloat8_e5m2fnuz, 8, 2, 16, 0x7f, 0x80, 0x80, DLW_FLOAT_UNSIGNED_ZERO},
    {kDLFloat8_e8m0fnu, 8, 0, 127, 0xfe, 0xff, 0xff, DLW_FLOAT_POWER_OF_TWO},
    {kDLFloat6_e2m3fn, 6, 3, 1, 0x1f, 0x1f, 0, DLW_FLOAT_FINITE},
    {kDLFloat6_e3m2fn, 6, 2, 3, 0x1f, 0x1f, 0, DLW_FLOAT_FINITE},
    {kDLFloat4_e2m1fn, 4, 1, 1, 0x7, 0x7, 0, DLW_FLOAT_FINITE},
};

#define F32_NAN UINT32_C(0x7fc00000)
#define F32_IMPLICIT_ONE (UINT32_C(1) << 23)

const dlw_float_format* dlw_float_format_of(DLDataType dtype) {
  for (size_t i = 0; i < sizeof FORMATS / sizeof *FORMATS; i++) {
    if (FORMATS[i].dtype_code == dtype.code && FORMATS[i].bits == dtype.bits) return &FORMATS[i];
  }
  return NULL;
}

static uint32_t decode_magnitude(const dlw_float_format* format, uint32_t code) {
  const uint32_t aligned = code << (23 - format->mantissa_bits);
  if (code > format->max_code) {
    return format->family == DLW_FLOAT_IEEE ? aligned | DLW_F32_INFINITY : F32_NAN;
  }
  if (format->family == DLW_FLOAT_POWER_OF_TWO && code == 0) return F32_IMPLICIT_ONE / 2;
  if (aligned >= F32_IMPLICIT_ONE || format->bias == 127) {
    return aligned + ((127U - format->bias) << 23);
  }
  if (code == 0) return 0;
  // A subnormal counts units of 2^(1 - bias - mantissa bits).
  const float units = (float)code;
  uint32_t bits;
  memcpy(&bits, &units, sizeof bits);
  return bits - ((format->bias + format->mantissa_bits - 1U) << 23);
}

uint32_t dlw_float_decode(const dlw_float_format* format, uint32_t code) {
  const uint32_t sign = code & dlw_float_sign_bit(format);
  const bool lone_nan = format->family == DLW_FLOAT_UNSIGNED_ZERO && code == format->nan_code;
  return (sign != 0 ? DLW_F32_SIGN : 0) |
         (lone_nan ? F32_NAN : decode_magnitude(format, code ^ sign));
}

static uint32_t encode_power_of_two(const dlw_float_format* format, uint32_t bits) {
  if (bits == 0 || bits >= DLW_F32_INFINITY) return format->nan_code;  // negatives too
  return bits < DLW_F32_FIRST_POWER_TIE ? 0 : (bits + F32_IMPLICIT_ONE / 2) >> 23;
}

uint32_t dlw_float_encode(const dlw_float_format* format, uint32_t bits) {
  if (format->family == DLW_FLOAT_POWER_OF_TWO) return encode_power_of_two(format, bits);
  const uint32_t sign = bits >> 31 << (format->bits - 1);
  const uint32_t magnitude = bits & ~DLW_F32_SIGN;
  if (magnitude > DLW_F32_INFINITY) {
    return format->family == DLW_FLOAT_FINITE ? 0 : format->nan_code | sign;
  }
  const int exponent = DLW_MAX((int)(magnitude >> 23), 1);
  const uint32_t significand = magnitude - ((uint32_t)(exponent - 1) << 23);
  // Binades above the format's lowest normal one. Each binade below it costs a bit of precision.
  const int binade = exponent - (128 - format->bias);
  const int dropped = DLW_MIN(23 - format->mantissa_bits - DLW_MIN(binade, 0), 31);
  const uint32_t below_half = (UINT32_C(1) << (dropped - 1)) - 1;
  const uint32_t rounded = (significand + below_half + (significand >> dropped & 1)) >> dropped;
  const uint32_t code = rounded + ((uint32_t)DLW_MAX(binade, 0) << format->mantissa_bits);
  if (code == 0 && format->family == DLW_FLOAT_UNSIGNED_ZERO) return 0;
  return DLW_MIN(code, format->overflow_code) | sign;
}
