// equals and all_close. Both cast a piece of each tensor into a tile, and compare the tiles.
#include <math.h>
#include <stdlib.h>

#include "core/copy.h"

enum { TILE_BYTES = 32768, TILE_BITS = 8 * TILE_BYTES };

typedef struct comparison comparison;
struct comparison {
  DLDataType dtype;  ///< Of the tiles.
  /// Whether the tiles agree in their first `count` words of 8 bytes.
  bool (*agree)(const comparison* how, size_t count);
  double rtol, atol;
  dlw_cast* casts[2];  ///< NULL where a tensor has that dtype.
  void* tiles[2];
};

static bool same_bits(const comparison* how, size_t count) {
  const uint64_t* a = how->tiles[0];
  const uint64_t* b = how->tiles[1];
  uint64_t differences = 0;
  for (size_t i = 0; i < count; i++) differences |= a[i] ^ b[i];
  return differences == 0;
}

static bool same_floats(const comparison* how, size_t count) {
  const double* a = how->tiles[0];
  const double* b = how->tiles[1];
  size_t i = 0;
  while (i < count && (a[i] == b[i] || (isnan(a[i]) && isnan(b[i])))) i++;
  return i == count;
}

static bool close_floats(const comparison* how, size_t count) {
  const double* a = how->tiles[0];
  const double* b = how->tiles[1];
  size_t i = 0;
  while (i < count && (a[i] == b[i] ||
                       (fabs(a[i] - b[i]) <= how->atol + how->rtol * fabs(b[i]) && isfinite(b[i]))))
    i++;
  return i == count;
}

static bool compare_tiles(const comparison* how, const dlw_tensor pair[2], int64_t nbits) {
  const size_t words = (size_t)((nbits + 63) / 64);
  for (int i = 0; i < 2; i++) {
    dlw_storage storage;
    const dlw_tensor tile = dlw_tensor_borrow_like(&pair[i], how->dtype, &storage, how->tiles[i]);
    ((uint64_t*)how->tiles[i])[words - 1] = 0;  // the elements may end inside it
    dlw_copy_elements(&tile, &pair[i], how->casts[i]);
  }
  return how->agree(how, words);
}

/// Cuts along the outermost axes until a piece fits a tile.
static bool compare_pieces(const comparison* how, const dlw_tensor pair[2]) {
  const int64_t width = dlw_dtype_width_bits(how->dtype);
  const int64_t numel = dlw_tensor_numel(pair);
  if (numel <= DLW_MAX(TILE_BITS / width, 1)) return compare_tiles(how, pair, numel * width);
  int32_t axis = 0;
  while (pair->shape[axis] == 1) axis++;
  const int64_t size = pair->shape[axis];
  const int64_t step = DLW_MAX(TILE_BITS / width / (numel / size), 1);
  bool agree = true;
  for (int64_t start = 0; agree && start < size; start += step) {
    dlw_tensor parts[2] = {pair[0], pair[1]};
    for (int i = 0; i < 2; i++)
      dlw_tensor_narrow(&parts[i], axis, start, DLW_MIN(step, size - start));
    agree = compare_pieces(how, parts);
  }
  return agree;
}

/// `alike` is false where the answer is known to be.
static dlw_status compare(const dlw_tensor* a, const dlw_tensor* b, bool alike, comparison how,
                          bool* out, dlw_error* error) {
  const dlw_tensor pair[2] = {*a, *b};
  dlw_cast casts[2];
  for (int i = 0; i < 2; i++) {
    DLW_TRY(dlw_tensor_require_data(&pair[i], error));
    if (!alike || dlw_dtype_equal(pair[i].dtype, how.dtype)) continue;
    how.casts[i] = &casts[i];
    DLW_TRY(dlw_cast_plan(pair[i].dtype, how.dtype, false, &casts[i], error));
  }
  alike &= dlw_tensor_same_shape(a, b);
  if (alike && !dlw_tensor_is_empty(a)) {
    const int64_t tile_bytes = TILE_BYTES + (dlw_dtype_itemsize(how.dtype) & -8);
    DLW_TRY(dlw_allocate(2 * tile_bytes, &how.tiles[0], error));
    how.tiles[1] = (uint8_t*)how.tiles[0] + tile_bytes;
    alike = compare_pieces(&how, pair);
    free(how.tiles[0]);
  }
  *out = alike;
  return DLW_OK;
}

/// How to tell whether two tensors of `dtype` have the same values.
static comparison exact_comparison(DLDataType dtype) {
  if (dlw_dtype_require_values(dtype, NULL) != DLW_OK || dlw_dtype_is_integer(dtype)) {
    return (comparison){.dtype = dtype, .agree = same_bits};
  }
  // Any byte but 0 is true.
  if (dtype.code == kDLBool)
    return (comparison){.dtype = DLW_DTYPE(kDLUInt, 8), .agree = same_bits};
  return (comparison){
      .dtype = dtype.code == kDLComplex ? DLW_DTYPE(kDLComplex, 128) : DLW_DTYPE(kDLFloat, 64),
      .agree = same_floats};
}

dlw_status dlw_tensor_equals(const dlw_tensor* a, const dlw_tensor* b, bool* out,
                             dlw_error* error) {
  return compare(a, b, dlw_dtype_equal(a->dtype, b->dtype), exact_comparison(a->dtype), out, error);
}

dlw_status dlw_tensor_all_close(const dlw_tensor* a, const dlw_tensor* b, double rtol, double atol,
                                bool* out, dlw_error* error) {
  if (!(rtol >= 0 && atol >= 0)) {
    return DLW_FAIL(error, DLW_INVALID, "%s must be 0 or more", rtol >= 0 ? "atol" : "rtol");
  }
  const comparison how = {DLW_DTYPE(kDLFloat, 64), close_floats, rtol, atol, {0}, {0}};
  return compare(a, b, true, how, out, error);
}
