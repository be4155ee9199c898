// A box of a canvas's RGBA pixels, which are read and written by their row-major numbers.
#ifndef DLW_SRC_IMAGE_SURFACE_H_
#define DLW_SRC_IMAGE_SURFACE_H_

#include "source.h"

typedef struct dlw_surface {
  const dlw_canvas* canvas;
  dlw_bytes bytes;
  dlw_image_plane plane;
} dlw_surface;

/// The whole of a canvas, which must be writable RGBA that does not overlap `input`, a tensor with
/// data.
dlw_status dlw_surface_open(const dlw_canvas* canvas, const dlw_tensor* input, dlw_surface* out,
                            dlw_error* error);
/// Keeps a box that lies inside it.
void dlw_surface_narrow(dlw_surface* surface, const dlw_span box[2]);

void dlw_surface_read(const dlw_surface* surface, int64_t first, size_t count, uint8_t* out);
void dlw_surface_write(const dlw_surface* surface, int64_t first, size_t count, uint8_t* pixels);

#endif  // DLW_SRC_IMAGE_SURFACE_H_
