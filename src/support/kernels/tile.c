#include "tile.h"

#include <math.h>

double dlw_tile_value(const dlw_tile* tile, size_t index) {
  if (tile->type == DLW_TILE_FLOAT32) {
    float value;
    memcpy(&value, tile->data + index * sizeof value, sizeof value);
    return value;
  }
  const uint64_t word = dlw_tile_word(tile, index);
  if (tile->type == DLW_TILE_INT64) return (double)(int64_t)word;
  if (tile->type == DLW_TILE_UINT64) return (double)word;
  double value;
  memcpy(&value, &word, sizeof value);
  return value;
}

int64_t dlw_key_of(double value) {
  int64_t bits;
  memcpy(&bits, &value, sizeof bits);
  if (isnan(value)) return INT64_MAX;
  return bits < 0 ? INT64_MIN - bits : bits;
}

int64_t dlw_tile_key(const dlw_tile* tile, size_t index) {
  if (tile->type < DLW_TILE_INT64) return dlw_key_of(dlw_tile_value(tile, index));
  return (int64_t)dlw_tile_word(tile, index) ^ (tile->type == DLW_TILE_UINT64 ? INT64_MIN : 0);
}
