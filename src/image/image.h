// Image preprocessing: colour, region or warp, resize, crop, pad and normalize, fused row by row.
#ifndef DLW_SRC_IMAGE_IMAGE_H_
#define DLW_SRC_IMAGE_IMAGE_H_

#include "source.h"

/// Fills `target`: a [height, width, channels] view of the planned size, of a float dtype with
/// values, uint8 or int32. It writes nothing if it fails.
dlw_status dlw_image_preprocess(const dlw_image_source* source, const dlw_cut* cut,
                                const dlw_image_options* options, const dlw_tensor* target,
                                dlw_error* error);

#endif  // DLW_SRC_IMAGE_IMAGE_H_
