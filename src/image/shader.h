// Hands out the RGBA pixels that a tensor shows as, a tile at a time and in row-major order.
#ifndef DLW_SRC_IMAGE_SHADER_H_
#define DLW_SRC_IMAGE_SHADER_H_

#include "range.h"
#include "span.h"
#include "support/scratch.h"
#include "support/tiling.h"

typedef struct dlw_shader {
  dlw_tensor image;  ///< [height, width, channels].
  dlw_display_options options;
  dlw_level_map maps[DLW_MAX_CHANNELS];
  DLDataType tile_dtype;
  uint8_t alphas[256];  ///< What each alpha becomes at the opacity.
  bool fades;           ///< That changes some.
  bool is_opaque;       ///< Every pixel will be.

  size_t capacity;  ///< Of a tile, in pixels.
  dlw_tiling* tiling;
  void* rooms[DLW_MAX_CHANNELS];
  uint8_t* levels[DLW_MAX_CHANNELS];
  uint32_t* colors;  ///< Of each index or level, if it has one.
  uint32_t* pixels;  ///< The present tile's.
} dlw_shader;

/// Checks all that may be wrong with a tensor and its options, its indices too. The caller releases
/// `scratch`, which has the error, after a failure as well.
dlw_status dlw_shader_open(const dlw_tensor* tensor, const dlw_display_options* options,
                           double opacity, dlw_scratch* scratch, dlw_shader* out);
/// Starts on a box of the image.
void dlw_shader_start(dlw_shader* shader, const dlw_span box[2]);
/// Fills `pixels` with the tiling's next tile. False after the last.
bool dlw_shader_next(dlw_shader* shader);

#endif  // DLW_SRC_IMAGE_SHADER_H_
