// Carries out a plan: colour, region or warp, resize, crop, pad and normalize, fused row by row.
#ifndef DLW_SRC_IMAGE_RENDER_H_
#define DLW_SRC_IMAGE_RENDER_H_

#include "geometry.h"
#include "source.h"

/// Fills `target`: a writable [height, width, channels] of the planned size. It fails only for want
/// of memory, and then writes nothing.
dlw_status dlw_image_render(const dlw_image_source* source, const dlw_image_plan* plan,
                            const dlw_image_options* options, const dlw_tensor* target,
                            dlw_error* error);

#endif  // DLW_SRC_IMAGE_RENDER_H_
