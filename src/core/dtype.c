#include "dtype.h"

#include "error.h"
#include "name.h"
#include "text.h"

typedef struct dtype_entry {
  const char* name;
  uint8_t code;
  uint8_t bits;  ///< 0: the width follows the name.
} dtype_entry;

// The first entry that fits a dtype is its canonical name, so aliases come last.
static const dtype_entry DTYPES[] = {
    {"float32", kDLFloat, 32},
    {"int", kDLInt, 0},
    {"uint", kDLUInt, 0},
    {"bool", kDLBool, 8},
    {"float16", kDLFloat, 16},
    {"float64", kDLFloat, 64},
    {"bfloat16", kDLBfloat, 16},
    {"complex32", kDLComplex, 32},
    {"complex64", kDLComplex, 64},
    {"complex128", kDLComplex, 128},
    {"float8_e3m4", kDLFloat8_e3m4, 8},
    {"float8_e4m3", kDLFloat8_e4m3, 8},
    {"float8_e4m3b11fnuz", kDLFloat8_e4m3b11fnuz, 8},
    {"float8_e4m3fn", kDLFloat8_e4m3fn, 8},
    {"float8_e4m3fnuz", kDLFloat8_e4m3fnuz, 8},
    {"float8_e5m2", kDLFloat8_e5m2, 8},
    {"float8_e5m2fnuz", kDLFloat8_e5m2fnuz, 8},
    {"float8_e8m0fnu", kDLFloat8_e8m0fnu, 8},
    {"float6_e2m3fn", kDLFloat6_e2m3fn, 6},
    {"float6_e3m2fn", kDLFloat6_e3m2fn, 6},
    {"float4_e2m1fn", kDLFloat4_e2m1fn, 4},
    {"handle32", kDLOpaqueHandle, 32},
    {"handle64", kDLOpaqueHandle, 64},
    {"f16", kDLFloat, 16},
    {"f32", kDLFloat, 32},
    {"f64", kDLFloat, 64},
    {"bf16", kDLBfloat, 16},
    {"handle", kDLOpaqueHandle, 64},
};
enum { DTYPE_COUNT = sizeof DTYPES / sizeof *DTYPES, MAX_INTEGER_BITS = 64 };

static const dtype_entry* find_entry(int64_t code, int64_t bits) {
  for (const dtype_entry* entry = DTYPES; entry < DTYPES + DTYPE_COUNT; entry++) {
    if (entry->code != code) continue;
    if (entry->bits == 0 ? bits >= 1 && bits <= MAX_INTEGER_BITS : bits == entry->bits) {
      return entry;
    }
  }
  return NULL;
}

dlw_status dlw_dtype_make(int64_t code, int64_t bits, int64_t lanes, DLDataType* out,
                          dlw_error* error) {
  DLW_REQUIRE(out);
  if (find_entry(code, bits) == NULL || lanes < 1 || lanes > UINT16_MAX) {
    return DLW_FAIL(error, DLW_INVALID,
                    "no dtype has code %" PRId64 ", %" PRId64 " bits and %" PRId64 " lanes", code,
                    bits, lanes);
  }
  *out = (DLDataType){(uint8_t)code, (uint8_t)bits, (uint16_t)lanes};
  return DLW_OK;
}

dlw_status dlw_dtype_validate(DLDataType dtype, dlw_error* error) {
  return dlw_dtype_make(dtype.code, dtype.bits, dtype.lanes, &dtype, error);
}

static bool is_word(const char* text, const char* word) {
  const char* rest = dlw_skip_word(text, word);
  return rest != NULL && *rest == '\0';
}

/// The rest of `text` after a dtype's name, in which tvm-ffi's "fp" may stand for "float".
static const char* skip_name(const char* text, const char* name) {
  const char* after_short = dlw_skip_word(text, "fp");
  const char* after_long = dlw_skip_word(name, "float");
  return after_short != NULL && after_long != NULL ? dlw_skip_word(after_short, after_long)
                                                   : dlw_skip_word(text, name);
}

static bool parse_as(const dtype_entry* entry, const char* name, DLDataType* out) {
  int64_t bits = entry->bits;
  int64_t lanes = 1;
  const char* rest = skip_name(name, entry->name);
  if (rest != NULL && bits == 0) rest = dlw_skip_number(rest, &bits);
  if (rest == NULL) return false;
  if (entry->code == kDLFloat4_e2m1fn && is_word(rest, "_x2")) rest++;  // PyTorch's spelling
  if (*rest == 'x' || *rest == 'X') rest = dlw_skip_number(rest + 1, &lanes);
  return rest != NULL && *rest == '\0' &&
         dlw_dtype_make(entry->code, bits, lanes, out, NULL) == DLW_OK;
}

/// NumPy counts "i8" in bytes and others count it in bits, so such names get advice, not a guess.
static dlw_status refuse_name(const char* name, dlw_error* error) {
  static const char* const STEMS[][2] = {{"i", "int"}, {"u", "uint"}, {"f", "float"}};
  for (size_t i = 0; i < sizeof STEMS / sizeof *STEMS; i++) {
    const char* stem = STEMS[i][1];
    if (is_word(name, stem)) {
      return DLW_FAIL(error, DLW_INVALID, "dtype '%s' needs a width, such as %s32 or %s64", name,
                      stem, stem);
    }
    int64_t number = 0;
    const char* rest = dlw_skip_word(name, STEMS[i][0]);
    if (rest != NULL) rest = dlw_skip_number(rest, &number);
    if (rest == NULL || *rest != '\0' || number < 1 || number > MAX_INTEGER_BITS) continue;
    if (number > 8) {
      return DLW_FAIL(error, DLW_INVALID, "unknown dtype '%s': write %s%d", name, stem,
                      (int)number);
    }
    return DLW_FAIL(error, DLW_INVALID,
                    "dtype '%s' is ambiguous: write %s%d%s, or %s%d for what NumPy means by it",
                    name, stem, (int)number, *stem == 'f' ? "_e..." : "", stem, (int)number * 8);
  }
  return DLW_FAIL(error, DLW_INVALID,
                  "unknown dtype '%.64s': names look like float32, float64, uint8, int4, bfloat16, "
                  "float8_e4m3fn or float32x4",
                  name);
}

dlw_status dlw_dtype_parse(const char* name, DLDataType* out, dlw_error* error) {
  DLW_REQUIRE(name);
  DLW_REQUIRE(out);
  for (const dtype_entry* entry = DTYPES; entry < DTYPES + DTYPE_COUNT; entry++) {
    if (parse_as(entry, name, out)) return DLW_OK;
  }
  return refuse_name(name, error);
}

dlw_name dlw_dtype_name(DLDataType dtype) {
  dlw_name name = {"unknown"};
  const dtype_entry* entry = find_entry(dtype.code, dtype.bits);
  if (entry == NULL || dtype.lanes == 0) return name;
  const size_t length = dlw_text_format(name.text, sizeof name.text,
                                        entry->bits == 0 ? "%s%d" : "%s", entry->name, dtype.bits);
  if (dtype.lanes > 1)
    dlw_text_format(name.text + length, sizeof name.text - length, "x%d", dtype.lanes);
  return name;
}

bool dlw_dtype_equal(DLDataType a, DLDataType b) {
  return a.code == b.code && a.bits == b.bits && a.lanes == b.lanes;
}

int32_t dlw_dtype_itemsize(DLDataType dtype) {
  return (int32_t)((dlw_dtype_width_bits(dtype) + 7) / 8);
}

dlw_status dlw_dtype_require_values(DLDataType dtype, dlw_error* error) {
  const bool odd_width = dlw_dtype_is_integer(dtype) && (dtype.bits & (dtype.bits - 1)) != 0;
  const bool half_complex = dtype.code == kDLComplex && dtype.bits == 32;
  if (dtype.lanes == 1 && dtype.code != kDLOpaqueHandle && !odd_width && !half_complex)
    return DLW_OK;
  return DLW_FAIL(error, DLW_UNSUPPORTED,
                  "%s has raw bits but no values: bitcast it to a dtype that has",
                  dlw_dtype_name(dtype).text);
}
