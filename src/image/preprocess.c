// The public functions of preprocessing: they check a whole batch, and then render each image.
#include "core/tensor.h"
#include "render.h"

typedef struct batch_run {
  const dlw_image_batch* batch;
  dlw_image_options options;  ///< Complete, with the region or the warp of the latest image.
  bool has_parts;
  size_t count;        ///< Of images in the result.
  int64_t largest[2];  ///< Before padding.
  int64_t size[2];
} batch_run;

static dlw_status start_run(const dlw_image_batch* batch, const dlw_image_options* options,
                            const dlw_tensor* target, batch_run* run, dlw_error* error) {
  const bool has_parts = batch->regions != NULL || batch->warps != NULL;
  *run = (batch_run){.batch = batch,
                     .has_parts = has_parts,
                     .count = has_parts ? batch->part_count : batch->image_count};
  DLW_TRY(dlw_image_options_complete(options, target, &run->options, error));
  if (batch->image_count == 0) return DLW_FAIL(error, DLW_INVALID, "the batch has no images");
  DLW_REQUIRE(batch->images);
  if (!has_parts && batch->part_count > 0)
    return DLW_FAIL(error, DLW_INVALID, "the batch has a part_count, but no regions or warps");
  if (has_parts && batch->image_count > 1) {
    return DLW_FAIL(error, DLW_INVALID, "a list of regions or warps takes one image, not %" PRIu64,
                    (uint64_t)batch->image_count);
  }
  const bool has_region = batch->regions != NULL || run->options.region != NULL;
  if (has_region && (batch->warps != NULL || run->options.warp != NULL))
    return DLW_FAIL(error, DLW_INVALID, "give region or warp, not both");
  return DLW_OK;
}

static dlw_status plan_image(batch_run* run, size_t index, dlw_image_source* source,
                             dlw_image_plan* plan, dlw_error* error) {
  const dlw_image_batch* batch = run->batch;
  if (batch->regions != NULL) run->options.region = &batch->regions[index];
  if (batch->warps != NULL) run->options.warp = &batch->warps[index];
  DLW_TRY(dlw_image_open(&batch->images[run->has_parts ? 0 : index], source, error));
  return dlw_image_make_plan(source->planes[0].size, run->largest, &run->options, plan, error);
}

/// Checks every image, and finds the size that they all get.
static dlw_status measure(batch_run* run, dlw_error* error) {
  dlw_image_source source;
  dlw_image_plan plan;
  if (run->count == 0) {
    DLW_TRY(dlw_image_open(run->batch->images, &source, error));
    return dlw_image_fixed_size(&run->options, run->size, error);
  }
  for (size_t i = 0; i < run->count; i++) {
    DLW_TRY(plan_image(run, i, &source, &plan, error));
    const int64_t size[] = {plan.axes[DLW_X].padded, plan.axes[DLW_Y].padded};
    const bool differs = size[DLW_X] != run->size[DLW_X] || size[DLW_Y] != run->size[DLW_Y];
    if (i > 0 && differs && !run->options.pad.to_largest) {
      return DLW_FAIL(error, DLW_INVALID,
                      "image 0 becomes %" PRId64 "x%" PRId64 ", but image %" PRIu64 " %" PRId64
                      "x%" PRId64 ": resize, crop or pad a batch to one size",
                      run->size[DLW_X], run->size[DLW_Y], (uint64_t)i, size[DLW_X], size[DLW_Y]);
    }
    for (int axis = 0; axis < 2; axis++) {
      run->largest[axis] = DLW_MAX(run->largest[axis], plan.axes[axis].cropped);
      run->size[axis] = size[axis];
    }
  }
  return DLW_OK;
}

/// With N, whether or not the layout has it.
static void find_shape(const batch_run* run, int64_t shape[4]) {
  const bool is_planar = dlw_axes_are_planar(run->options.layout);
  shape[0] = (int64_t)run->count;
  shape[is_planar ? 1 : 3] = (int64_t)dlw_color_channels(run->options.color);
  shape[is_planar ? 2 : 1] = run->size[DLW_Y];
  shape[is_planar ? 3 : 2] = run->size[DLW_X];
}

static dlw_status check_target(const batch_run* run, const dlw_tensor* target, const int64_t* shape,
                               int32_t ndim, dlw_error* error) {
  DLW_TRY(dlw_tensor_require_writable(target, error));
  const int32_t skipped = ndim == 4 && target->ndim == 3 && run->count == 1 ? 1 : 0;
  bool fits = target->ndim == ndim - skipped;
  for (int32_t i = 0; fits && i < target->ndim; i++) fits = target->shape[i] == shape[skipped + i];
  if (!fits) {
    return DLW_FAIL(error, DLW_INVALID, "out has shape %s, but the result %s",
                    dlw_list_format(target->shape, target->ndim).text,
                    dlw_list_format(shape, ndim).text);
  }
  for (size_t i = 0; i < run->batch->image_count && run->count > 0; i++) {
    if (dlw_image_overlaps(&run->batch->images[i], target))
      return DLW_FAIL(error, DLW_INVALID, "out must not share its memory with an input");
  }
  return DLW_OK;
}

static dlw_status render_all(batch_run* run, const dlw_tensor* target, dlw_error* error) {
  for (size_t i = 0; i < run->count; i++) {
    dlw_image_source source;
    dlw_image_plan plan;
    DLW_TRY(plan_image(run, i, &source, &plan, error));
    const dlw_tensor image = dlw_image_in_tensor(target, run->options.layout, (int64_t)i);
    DLW_TRY(dlw_image_render(&source, &plan, &run->options, &image, error));
  }
  return DLW_OK;
}

/// Fills `target`, or where that is NULL, makes `out`.
static dlw_status preprocess(const dlw_image_batch* batch, const dlw_image_options* options,
                             const dlw_tensor* target, dlw_tensor* out, dlw_error* error) {
  batch_run run;
  DLW_TRY(start_run(batch, options, target, &run, error));
  DLW_TRY(measure(&run, error));
  int64_t batch_shape[4];
  find_shape(&run, batch_shape);
  const int32_t ndim = dlw_axes_have_batch(run.options.layout) ? 4 : 3;
  const int64_t* shape = batch_shape + 4 - ndim;
  if (target != NULL) {
    DLW_TRY(check_target(&run, target, shape, ndim, error));
    return render_all(&run, target, error);
  }
  dlw_tensor result;
  DLW_TRY(dlw_tensor_empty(shape, NULL, ndim, run.options.dtype, &result, error));
  return dlw_hand_over(render_all(&run, &result, error), &result, out);
}

dlw_status dlw_image_preprocess(const dlw_image* image, const dlw_image_options* options,
                                dlw_tensor* out, dlw_error* error) {
  DLW_REQUIRE(image);
  DLW_REQUIRE(out);
  return preprocess(&(dlw_image_batch){.images = image, .image_count = 1}, options, NULL, out,
                    error);
}

dlw_status dlw_image_preprocess_into(const dlw_image* image, const dlw_image_options* options,
                                     const dlw_tensor* target, dlw_error* error) {
  DLW_REQUIRE(image);
  DLW_REQUIRE(target);
  return preprocess(&(dlw_image_batch){.images = image, .image_count = 1}, options, target, NULL,
                    error);
}

static dlw_status check_batch(const dlw_image_batch* batch, const dlw_image_options* options,
                              dlw_error* error) {
  DLW_REQUIRE(batch);
  if (options == NULL || (options->layout != DLW_AXES_CHW && options->layout != DLW_AXES_HWC))
    return DLW_OK;
  const char* name = dlw_axes_name(options->layout);
  return DLW_FAIL(error, DLW_INVALID, "a batch needs the layout N%s, not %s", name, name);
}

dlw_status dlw_image_preprocess_batch(const dlw_image_batch* batch,
                                      const dlw_image_options* options, dlw_tensor* out,
                                      dlw_error* error) {
  DLW_REQUIRE(out);
  DLW_TRY(check_batch(batch, options, error));
  return preprocess(batch, options, NULL, out, error);
}

dlw_status dlw_image_preprocess_batch_into(const dlw_image_batch* batch,
                                           const dlw_image_options* options,
                                           const dlw_tensor* target, dlw_error* error) {
  DLW_REQUIRE(target);
  DLW_TRY(check_batch(batch, options, error));
  return preprocess(batch, options, target, NULL, error);
}

dlw_status dlw_image_get_placement(const dlw_image* image, const dlw_image_options* options,
                                   dlw_image_placement* out, dlw_error* error) {
  DLW_REQUIRE(image);
  DLW_REQUIRE(out);
  int64_t size[2];
  dlw_image_options complete;
  dlw_image_plan plan;
  DLW_TRY(dlw_image_upright_size(image, size, error));
  DLW_TRY(dlw_image_options_complete(options, NULL, &complete, error));
  if (complete.warp != NULL)
    return DLW_FAIL(error, DLW_UNSUPPORTED, "a warp has no placement: apply its matrix instead");
  DLW_TRY(dlw_image_make_plan(size, (const int64_t[]){0, 0}, &complete, &plan, error));
  double scales[2];
  double offsets[2];
  for (int i = 0; i < 2; i++) {
    const dlw_image_axis* axis = &plan.axes[i];
    scales[i] = (double)axis->resized / (double)axis->source;
    offsets[i] =
        (double)(axis->pad_start - axis->crop_start) - (double)plan.cut.origin[i] * scales[i];
  }
  *out = (dlw_image_placement){plan.axes[DLW_X].padded, plan.axes[DLW_Y].padded, scales[DLW_X],
                               scales[DLW_Y],           offsets[DLW_X],          offsets[DLW_Y]};
  return DLW_OK;
}
