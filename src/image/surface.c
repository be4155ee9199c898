#include "surface.h"

#include "core/tensor.h"

dlw_status dlw_surface_open(const dlw_canvas* canvas, const dlw_tensor* input, dlw_surface* out,
                            dlw_error* error) {
  DLW_REQUIRE(canvas);
  const dlw_image* image = &canvas->image;
  dlw_image_source source;
  DLW_TRY(dlw_image_open(image, &source, error));
  if (!dlw_source_is_rgba(&source))
    return DLW_FAIL(error, DLW_INVALID, "the pixels to change must be RGBA, as readPixels gives");
  if (image->rotation % 360 != 0 || image->flip)
    return DLW_FAIL(error, DLW_INVALID, "the pixels to change must have no rotation or flip");
  if (image->tensor != NULL) DLW_TRY(dlw_tensor_require_writable(image->tensor, error));
  if (source.bytes.data == NULL) DLW_REQUIRE(canvas->write);
  if (dlw_image_overlaps(image, input))
    return DLW_FAIL(error, DLW_INVALID, "the pixels to change must not share the tensor's memory");
  *out = (dlw_surface){canvas, source.bytes, source.planes[0]};
  return DLW_OK;
}

void dlw_surface_narrow(dlw_surface* surface, const dlw_span box[2]) {
  for (int axis = 0; axis < 2; axis++) {
    surface->plane.offset += box[axis].first * surface->plane.step[axis];
    surface->plane.size[axis] = dlw_span_size(box[axis]);
  }
}

static void transfer_bytes(const dlw_surface* surface, int64_t offset, uint8_t* room, size_t nbytes,
                           bool writes) {
  const dlw_bytes* bytes = &surface->bytes;
  if (bytes->data != NULL) {
    uint8_t* own = (uint8_t*)bytes->data + offset;
    memcpy(writes ? own : room, writes ? room : own, nbytes);
  } else if (writes) {
    surface->canvas->write(bytes->context, offset, room, nbytes);
  } else {
    bytes->read(bytes->context, offset, room, nbytes);
  }
}

static void transfer(const dlw_surface* surface, int64_t first, size_t count, uint8_t* room,
                     bool writes) {
  const dlw_image_plane* plane = &surface->plane;
  const int64_t width = plane->size[DLW_X];
  const bool has_runs = plane->step[DLW_X] == 4 && plane->channel_step == 1;
  const bool is_one_run = has_runs && plane->step[DLW_Y] == 4 * width;
  for (const int64_t end = first + (int64_t)count; first < end;) {
    const int64_t x = first % width;
    const int64_t run = is_one_run ? end - first : DLW_MIN(width - x, end - first);
    const int64_t start =
        plane->offset + first / width * plane->step[DLW_Y] + x * plane->step[DLW_X];
    if (has_runs) transfer_bytes(surface, start, room, 4 * (size_t)run, writes);
    for (int64_t i = 0; !has_runs && i < 4 * run; i++) {
      const int64_t offset = start + i / 4 * plane->step[DLW_X] + i % 4 * plane->channel_step;
      transfer_bytes(surface, offset, room + i, 1, writes);
    }
    first += run;
    room += 4 * run;
  }
}

void dlw_surface_read(const dlw_surface* surface, int64_t first, size_t count, uint8_t* out) {
  transfer(surface, first, count, out, false);
}

void dlw_surface_write(const dlw_surface* surface, int64_t first, size_t count, uint8_t* pixels) {
  transfer(surface, first, count, pixels, true);
}
