// The part of linear memory that js/runtime/ reads and writes.
#ifndef DLW_SRC_WASM_EXCHANGE_H_
#define DLW_SRC_WASM_EXCHANGE_H_

#include "export.h"

enum {
  /// Data on its way in goes in pieces of this size, which stay in the cache.
  DLW_PIECE_BYTES = 65536,
  DLW_FRAME_BYTES = DLW_PIECE_BYTES + 16384,
  DLW_SMALL_AXES = 4,
};

/// The arguments of small_views.c, and then its result.
typedef struct dlw_small_view {
  int32_t dims[DLW_SMALL_AXES][2];  ///< Size and stride.
  int32_t ndim, offset;
  int32_t parameters[3 * DLW_SMALL_AXES];
} dlw_small_view;

typedef struct dlw_exchange {
  dlw_error error;
  dlw_small_view small;
  _Alignas(64) uint8_t frames[DLW_FRAME_BYTES];  ///< The arguments and results of calls under way.
  uint8_t bounce[DLW_PIECE_BYTES];               ///< See copyIn().
} dlw_exchange;

extern dlw_exchange dlw_js;

#endif  // DLW_SRC_WASM_EXCHANGE_H_
