// equals and all_close, which compare the two tensors tile by tile.
#include <math.h>
#include <stdlib.h>

#include "support/tiling.h"

enum { TILE_BYTES = 32768 };

typedef struct comparison comparison;
struct comparison {
  DLDataType dtype;  ///< Of the tiles.
  /// Whether two tiles of `nbits` each agree.
  bool (*agree)(const comparison* how, const void* a, const void* b, size_t nbits);
  double rtol, atol;
};

static bool same_bits(const comparison* how, const void* a, const void* b, size_t nbits) {
  (void)how;
  const uint8_t* x = a;
  const uint8_t* y = b;
  const size_t nbytes = nbits / 8;
  uint64_t differences = 0;
  size_t i = 0;
  for (uint64_t words[2]; i + sizeof *words <= nbytes; i += sizeof *words) {
    memcpy(&words[0], x + i, sizeof *words);
    memcpy(&words[1], y + i, sizeof *words);
    differences |= words[0] ^ words[1];
  }
  for (; i < nbytes; i++) differences |= x[i] ^ y[i];
  if (nbits % 8 != 0) differences |= (x[i] ^ y[i]) & ((1U << nbits % 8) - 1);
  return differences == 0;
}

/// Any byte but 0 is true.
static bool same_bools(const comparison* how, const void* a, const void* b, size_t nbits) {
  if (same_bits(how, a, b, nbits)) return true;
  const uint8_t* x = a;
  const uint8_t* y = b;
  for (size_t i = 0; i < nbits / 8; i++) {
    if ((x[i] != 0) != (y[i] != 0)) return false;
  }
  return true;
}

static bool same_floats(const comparison* how, const void* a, const void* b, size_t nbits) {
  (void)how;
  const double* x = a;
  const double* y = b;
  for (size_t i = 0; i < nbits / 64; i++) {
    if (x[i] != y[i] && !(isnan(x[i]) && isnan(y[i]))) return false;
  }
  return true;
}

static bool close_floats(const comparison* how, const void* a, const void* b, size_t nbits) {
  const double* x = a;
  const double* y = b;
  for (size_t i = 0; i < nbits / 64; i++) {
    if (x[i] == y[i]) continue;
    if (!(fabs(x[i] - y[i]) <= how->atol + how->rtol * fabs(y[i])) || isinf(y[i])) return false;
  }
  return true;
}

/// Both tensors have data, and can be read as the dtype of the tiles.
static dlw_status compare(const dlw_tensor* a, const dlw_tensor* b, const comparison* how,
                          bool* out, dlw_error* error) {
  if (!dlw_tensor_same_shape(a, b)) {
    *out = false;
    return DLW_OK;
  }
  // An element of many lanes may be larger than a usual tile.
  const size_t width_bits = (size_t)dlw_dtype_width_bits(how->dtype);
  const size_t room_bytes = DLW_MAX((size_t)TILE_BYTES, (width_bits + 7) / 8);
  void* rooms;
  DLW_TRY(dlw_allocate(2 * (int64_t)room_bytes, &rooms, error));
  const dlw_tiled tensors[] = {
      {.tensor = a, .dtype = how->dtype, .room = rooms},
      {.tensor = b, .dtype = how->dtype, .room = (uint8_t*)rooms + room_bytes},
  };
  dlw_tiling tiling;
  dlw_tiling_open(tensors, 2, room_bytes * 8 / width_bits, DLW_TILING_ANY, &tiling);
  bool agree = true;
  while (agree && dlw_tiling_next(&tiling))
    agree = how->agree(how, tiling.data[0], tiling.data[1], tiling.count * width_bits);
  free(rooms);
  *out = agree;
  return DLW_OK;
}

/// How to tell whether two tensors of `dtype` have the same values.
static comparison exact_comparison(DLDataType dtype) {
  if (dlw_dtype_require_values(dtype, NULL) != DLW_OK || dlw_dtype_is_integer(dtype)) {
    return (comparison){.dtype = dtype, .agree = same_bits};
  }
  if (dtype.code == kDLBool) return (comparison){.dtype = dtype, .agree = same_bools};
  return (comparison){.dtype = dtype.code == kDLComplex ? DLW_DTYPE(kDLComplex, 128) : DLW_FLOAT64,
                      .agree = same_floats};
}

dlw_status dlw_tensor_equals(const dlw_tensor* a, const dlw_tensor* b, bool* out,
                             dlw_error* error) {
  DLW_REQUIRE(out);
  DLW_TRY(dlw_tensor_require_data(a, error));
  DLW_TRY(dlw_tensor_require_data(b, error));
  if (!dlw_dtype_equal(a->dtype, b->dtype)) {
    *out = false;
    return DLW_OK;
  }
  const comparison how = exact_comparison(a->dtype);
  return compare(a, b, &how, out, error);
}

dlw_status dlw_tensor_all_close(const dlw_tensor* a, const dlw_tensor* b, double rtol, double atol,
                                bool* out, dlw_error* error) {
  DLW_REQUIRE(out);
  if (!(rtol >= 0 && atol >= 0)) {
    return DLW_FAIL(error, DLW_INVALID, "%s must be 0 or more", rtol >= 0 ? "atol" : "rtol");
  }
  DLW_TRY(dlw_tensor_require_reals(a, error));
  DLW_TRY(dlw_tensor_require_reals(b, error));
  const comparison how = {DLW_FLOAT64, close_floats, rtol, atol};
  return compare(a, b, &how, out, error);
}
