#include "render.h"

#include "border.h"
#include "resizer.h"
#include "writer.h"

/// Boxes of the output, each inside the one before.
typedef struct boxes {
  dlw_span padded[2], cropped[2], shown[2];
} boxes;

static boxes boxes_of(const dlw_image_axis axes[2]) {
  boxes result;
  for (int i = 0; i < 2; i++) {
    const dlw_image_axis* axis = &axes[i];
    const int64_t offset = axis->pad_start - axis->crop_start;
    result.padded[i] = (dlw_span){0, axis->padded};
    result.cropped[i] = (dlw_span){axis->pad_start, axis->pad_start + axis->cropped};
    result.shown[i] = (dlw_span){axis->shown.first + offset, axis->shown.end + offset};
  }
  return result;
}

/// False if the crop or the region leaves no pixel of the source.
static bool start_samplers(const dlw_image_options* options, const dlw_image_axis axes[2],
                           dlw_sampler out[2]) {
  if (dlw_span_size(axes[DLW_X].shown) == 0 || dlw_span_size(axes[DLW_Y].shown) == 0) return false;
  dlw_samplers_start(options, axes, out);
  return dlw_span_size(out[DLW_X].used) > 0 && dlw_span_size(out[DLW_Y].used) > 0;
}

dlw_status dlw_image_render(const dlw_image_source* source, const dlw_image_plan* plan,
                            const dlw_image_options* options, const dlw_tensor* target,
                            dlw_error* error) {
  const dlw_image_axis* axes = plan->axes;
  const boxes box = boxes_of(axes);
  dlw_resizer resizer = {0};
  dlw_writer writer;
  if (start_samplers(options, axes, resizer.samplers)) {
    dlw_scratch scratch = {.error = error};
    dlw_resizer_start(&resizer, source, plan, options, &scratch);
    dlw_writer_start(&writer, target, options, resizer.form);
    const dlw_span rows = box.shown[DLW_Y];
    for (int64_t y = rows.first; scratch.status == DLW_OK && y < rows.end; y++)
      dlw_writer_put_row(&writer, dlw_resizer_next_row(&resizer), box.shown[DLW_X], y);
    dlw_scratch_release(&scratch);
    DLW_TRY(scratch.status);
  } else {
    const dlw_span none[] = {box.shown[DLW_X], {box.shown[DLW_Y].end, box.shown[DLW_Y].end}};
    dlw_writer_start(&writer, target, options, DLW_GREY_FORM);
    dlw_writer_fill_margin(&writer, box.shown, none, (const double[DLW_MAX_CHANNELS]){0}, false);
  }
  dlw_writer_fill_margin(&writer, box.cropped, box.shown, options->crop.value, false);
  const dlw_image_pad* pad = &options->pad;
  if (pad->border == DLW_BORDER_CONSTANT) {
    dlw_writer_fill_margin(&writer, box.padded, box.cropped, pad->value, pad->normalized);
  } else {
    dlw_border_extend(target, box.cropped, pad->border);
  }
  return DLW_OK;
}
