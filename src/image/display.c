// The public functions that show a tensor: as new pixels, or over others.
#include "image/kernels/alpha.h"
#include "shader.h"
#include "surface.h"

static dlw_status show(const dlw_tensor* tensor, const dlw_display_options* options,
                       dlw_scratch* scratch, dlw_tensor* out) {
  dlw_shader shader;
  DLW_TRY(dlw_shader_open(tensor, options, 1, scratch, &shader));
  const int64_t shape[] = {shader.image.shape[0], shader.image.shape[1], 4};
  DLW_TRY(dlw_tensor_empty(shape, NULL, 3, DLW_DTYPE(kDLUInt, 8), out, scratch->error));
  dlw_shader_start(&shader, (const dlw_span[]){{0, shape[1]}, {0, shape[0]}});
  while (dlw_shader_next(&shader))
    memcpy(out->storage->data + 4 * shader.tiling->first, shader.pixels, 4 * shader.tiling->count);
  return DLW_OK;
}

dlw_status dlw_image_to_pixels(const dlw_tensor* tensor, const dlw_display_options* options,
                               dlw_tensor* out, dlw_error* error) {
  DLW_REQUIRE(out);
  dlw_scratch scratch = {.error = error};
  const dlw_status status = show(tensor, options, &scratch, out);
  dlw_scratch_release(&scratch);
  return status;
}

/// Narrows the surface and starts the shader on where they meet. False if that is nowhere.
static bool start_overlap(dlw_shader* shader, dlw_surface* surface, const int64_t corner[2]) {
  dlw_span of_surface[2];
  dlw_span of_image[2];
  for (int axis = 0; axis < 2; axis++) {
    const int64_t start = corner[axis];
    const int64_t size = shader->image.shape[axis == DLW_X ? 1 : 0];
    const int64_t room = surface->plane.size[axis];
    if (start >= room || start <= -size) return false;
    const int64_t skipped = DLW_MAX(-start, 0);
    const int64_t shown = DLW_MIN(size - skipped, room - (start + skipped));
    of_image[axis] = (dlw_span){skipped, skipped + shown};
    of_surface[axis] = (dlw_span){start + skipped, start + skipped + shown};
  }
  dlw_surface_narrow(surface, of_surface);
  dlw_shader_start(shader, of_image);
  return true;
}

static dlw_status draw(const dlw_tensor* tensor, const dlw_display_options* display,
                       const dlw_canvas* canvas, const dlw_draw_options* options,
                       dlw_scratch* scratch) {
  const double opacity = options->has_opacity || options->opacity != 0 ? options->opacity : 1;
  DLW_TRY(dlw_image_check_finite("opacity", &opacity, 1, scratch->error));
  if (opacity < 0 || opacity > 1)
    return DLW_FAIL(scratch->error, DLW_RANGE, "opacity must be from 0 to 1");
  dlw_shader shader;
  dlw_surface surface;
  DLW_TRY(dlw_shader_open(tensor, display, opacity, scratch, &shader));
  DLW_TRY(dlw_surface_open(canvas, tensor, &surface, scratch->error));
  uint8_t* under = dlw_scratch_take(scratch, (int64_t)shader.capacity, 4);
  DLW_TRY(scratch->status);
  if (!start_overlap(&shader, &surface, (const int64_t[]){options->left, options->top}))
    return DLW_OK;
  while (dlw_shader_next(&shader)) {
    const int64_t first = shader.tiling->first;
    const size_t count = shader.tiling->count;
    uint8_t* over = (uint8_t*)shader.pixels;
    if (!shader.is_opaque) {
      dlw_surface_read(&surface, first, count, under);
      dlw_alpha_composite(over, under, count);
    }
    dlw_surface_write(&surface, first, count, shader.is_opaque ? over : under);
  }
  return DLW_OK;
}

dlw_status dlw_image_draw(const dlw_tensor* tensor, const dlw_display_options* display,
                          const dlw_canvas* canvas, const dlw_draw_options* options,
                          dlw_error* error) {
  dlw_scratch scratch = {.error = error};
  const dlw_status status =
      draw(tensor, display, canvas, options != NULL ? options : &(dlw_draw_options){0}, &scratch);
  dlw_scratch_release(&scratch);
  return status;
}
