#include "reader.h"

static int64_t chroma_of(const dlw_image_source* source, int axis, int64_t pixel) {
  return (pixel + source->chroma_phase[axis]) / 2;
}

static void start_bands(dlw_pixel_reader* reader, dlw_image_window window, dlw_scratch* scratch) {
  const dlw_image_source* source = reader->source;
  dlw_band_start(&reader->bands[0], source, 0, &window, scratch);
  for (int axis = 0; axis < 2; axis++) {
    const dlw_span span = window.spans[axis];
    window.spans[axis] =
        (dlw_span){chroma_of(source, axis, span.first), chroma_of(source, axis, span.end - 1) + 1};
  }
  for (int i = 1; i < source->plane_count; i++)
    dlw_band_start(&reader->bands[i], source, i, &window, scratch);
}

void dlw_pixel_reader_start(dlw_pixel_reader* reader, const dlw_image_source* source,
                            const dlw_image_options* options, const dlw_image_window* window,
                            dlw_scratch* scratch) {
  const int64_t columns = dlw_span_size(window->spans[DLW_X]);
  const bool composites = options->has_background && source->has_alpha;
  const dlw_pixel_form form = composites ? DLW_RGBX_FORM : source->form;
  const bool wants_rgba = options->color == DLW_COLOR_RGBA;
  const bool makes_rgba = wants_rgba && (composites || !dlw_source_is_rgba(source));
  const bool makes_grey =
      !wants_rgba && (form.pitch == 2 || (options->color == DLW_COLOR_GREY && form.pitch > 1));
  *reader = (dlw_pixel_reader){
      .source = source,
      .form = form,
      .columns = (size_t)columns,
      .starts_mid_pair = (window->spans[DLW_X].first + source->chroma_phase[DLW_X]) % 2 == 1,
      .composites = composites,
      .makes_grey = makes_grey,
      .makes_rgba = makes_rgba,
  };
  if (makes_grey) reader->form = DLW_GREY_FORM;
  if (makes_rgba) reader->form = DLW_RGBX_FORM;
  for (int c = 0; c < DLW_RGB_CHANNELS; c++)
    reader->background[c] = (uint8_t)options->background[c];
  const bool converts = composites || makes_grey || makes_rgba || source->plane_count > 1;
  reader->converted = dlw_scratch_take(
      scratch, converts, (columns + window->overread) * (makes_rgba ? 4 : form.pitch));
  start_bands(reader, *window, scratch);
}

static void convert_yuv(dlw_pixel_reader* reader, const uint8_t* luma, int64_t y) {
  const dlw_image_source* source = reader->source;
  const int64_t chroma_y = chroma_of(source, DLW_Y, y);
  dlw_yuv_row row = {luma, dlw_band_row(&reader->bands[1], chroma_y),
                     source->plane_count == 3 ? dlw_band_row(&reader->bands[2], chroma_y) : NULL};
  const size_t lone = reader->starts_mid_pair;
  if (lone > 0) {
    dlw_yuv_to_rgb(&source->gains, row, reader->converted, 1);
    row = (dlw_yuv_row){row.y + 1, row.u + source->planes[1].pitch, row.v ? row.v + 1 : NULL};
  }
  dlw_yuv_to_rgb(&source->gains, row, reader->converted + 4 * lone, reader->columns - lone);
}

const uint8_t* dlw_pixel_reader_row(dlw_pixel_reader* reader, int64_t y) {
  const uint8_t* row = dlw_band_row(&reader->bands[0], y);
  dlw_pixel_form form = reader->source->form;
  if (reader->source->plane_count > 1) {
    convert_yuv(reader, row, y);
    row = reader->converted;
  } else if (reader->composites) {
    dlw_composite_row(form, reader->background, row, reader->converted, reader->columns);
    row = reader->converted;
    form = DLW_RGBX_FORM;
  }
  if (reader->makes_rgba) {
    const bool has_alpha = reader->source->has_alpha && !reader->composites;
    dlw_rgba_row(form, has_alpha, row, reader->converted, reader->columns);
    return reader->converted;
  }
  if (!reader->makes_grey) return row;
  dlw_grey_row(form, row, reader->converted, reader->columns);
  return reader->converted;
}
