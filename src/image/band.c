#include "band.h"

#include "core/copy.h"
#include "image/kernels/mirror.h"

enum {
  BAND_BYTES = 96 * 1024,
  /// A band of a turned image takes a piece of every stored row, which must repay its fetching.
  TURNED_RUN_BYTES = 256,
  /// If each piece costs a call to `read`, it is longer, as far as the band stays within a limit.
  FETCHED_RUN_PIXELS = 256,
  FETCHED_BAND_BYTES = 1024 * 1024,
  /// Engines copy into shared memory fastest if both sides are aligned alike.
  ALIGNMENT = 8,
};

/// Whether each pixel's bytes are in order, and `step` after those of the one before.
static bool has_step(const dlw_image_plane* plane, int64_t step) {
  return plane->step[DLW_X] == step && plane->channel_step == 1;
}

static int64_t row_bytes_of(const dlw_image_plane* plane) {
  return plane->size[DLW_X] * plane->pitch;
}

static int64_t turned_capacity(const dlw_image_plane* part, bool is_fetched) {
  const int64_t to_fetch = DLW_MIN(FETCHED_BAND_BYTES / row_bytes_of(part), FETCHED_RUN_PIXELS);
  return DLW_MAX(TURNED_RUN_BYTES / part->pitch, is_fetched ? to_fetch : 0);
}

void dlw_band_start(dlw_band* band, const dlw_image_source* source, int plane,
                    const dlw_image_window* window, dlw_scratch* scratch) {
  dlw_image_plane part = source->planes[plane];
  part.offset += window->spans[DLW_X].first * part.step[DLW_X];
  part.size[DLW_X] = dlw_span_size(window->spans[DLW_X]);

  const bool is_fetched = source->bytes.data == NULL;
  const bool is_in_place = !is_fetched && has_step(&part, part.pitch);
  int64_t capacity = window->skips_rows || is_in_place ? 1 : BAND_BYTES / row_bytes_of(&part) + 1;
  if (source->is_turned) capacity = turned_capacity(&part, is_fetched);
  capacity = DLW_MIN(capacity, dlw_span_size(window->spans[DLW_Y]));

  const int64_t overread_bytes = window->overread * part.pitch;
  const int64_t stored_rows = source->is_turned ? part.size[DLW_X] : capacity;
  const int64_t nbytes = capacity * row_bytes_of(&part);
  *band = (dlw_band){
      .source = source,
      .origin = part.offset,
      .steps = {part.step[DLW_X], part.step[DLW_Y]},
      .last_in_place =
          is_in_place ? source->bytes.nbytes - row_bytes_of(&part) - overread_bytes - DLW_ROW_SLACK
                      : -1,
      .piece = part,
      .capacity = capacity,
      .last_end = window->spans[DLW_Y].end,
  };
  band->fetched = dlw_scratch_take(scratch, is_fetched,
                                   2 * nbytes + ALIGNMENT * (stored_rows + 1) + overread_bytes);
  band->gathered = dlw_scratch_take(scratch, !is_fetched || !has_step(&part, part.pitch),
                                    nbytes + overread_bytes);
}

/// From the first pixel back to the one at the lowest address.
static int64_t reach_back(const dlw_image_plane* piece) {
  return DLW_MIN((piece->size[DLW_X] - 1) * piece->step[DLW_X], 0) +
         DLW_MIN((piece->size[DLW_Y] - 1) * piece->step[DLW_Y], 0);
}

/// Reads the stored rows of `piece`, and changes it to say where they are in `fetched`.
static void fetch(const dlw_band* band, dlw_image_plane* piece) {
  const int outer = band->source->is_turned ? DLW_X : DLW_Y;
  const int64_t rows = piece->size[outer];
  const int64_t run = piece->size[!outer] * piece->pitch;
  const int64_t stride = dlw_magnitude(piece->step[outer]);
  const int64_t lowest = piece->offset + reach_back(piece);
  // One read of several rows takes what lies between them too, which pays only if that is little.
  const bool at_once = stride <= 2 * run;
  const int64_t step = at_once ? stride : run + (stride - run) % ALIGNMENT;
  for (int64_t row = 0; row < (at_once ? 1 : rows); row++) {
    band->source->bytes.read(band->source->bytes.context, lowest + row * stride,
                             band->fetched + lowest % ALIGNMENT + row * step,
                             (size_t)(at_once ? (rows - 1) * stride + run : run));
  }
  piece->step[outer] = piece->step[outer] < 0 ? -step : step;
  piece->offset = lowest % ALIGNMENT - reach_back(piece);
}

static void gather(const dlw_band* band, const dlw_image_plane* piece, const uint8_t* data) {
  dlw_storage storages[2];
  dlw_tensor from = {
      .dtype = DLW_DTYPE(kDLUInt, 8),
      .ndim = 3,
      .offset = piece->offset,
      .shape = {piece->size[DLW_Y], piece->size[DLW_X], piece->pitch},
      .strides = {piece->step[DLW_Y], piece->step[DLW_X], piece->channel_step},
  };
  dlw_tensor_borrow(&from, &storages[0], (uint8_t*)data);
  const dlw_tensor to = dlw_tensor_borrow_like(&from, from.dtype, &storages[1], band->gathered);
  dlw_copy_elements(&to, &from, NULL);
}

static void mirror(const dlw_band* band, const dlw_image_plane* piece, const uint8_t* data) {
  const int64_t nbytes = row_bytes_of(piece);
  for (int64_t y = 0; y < piece->size[DLW_Y]; y++) {
    dlw_mirror_row(data + piece->offset + y * piece->step[DLW_Y] + piece->pitch,
                   (size_t)piece->pitch, band->gathered + y * nbytes, (size_t)nbytes);
  }
}

static void hold(dlw_band* band, int64_t y) {
  const bool is_fetched = band->source->bytes.data == NULL;
  const uint8_t* data = is_fetched ? band->fetched : band->source->bytes.data;
  dlw_image_plane* piece = &band->piece;
  piece->offset = band->origin + y * band->steps[DLW_Y];
  piece->size[DLW_Y] = DLW_MIN(band->capacity, band->last_end - y);
  band->held = (dlw_span){y, y + piece->size[DLW_Y]};
  for (int axis = 0; axis < 2; axis++) piece->step[axis] = band->steps[axis];
  if (is_fetched) fetch(band, piece);
  if (is_fetched && has_step(piece, piece->pitch)) {
    band->first_row = data + piece->offset;
    band->row_step = piece->step[DLW_Y];
    return;
  }
  if (has_step(piece, -piece->pitch)) {
    mirror(band, piece, data);
  } else {
    gather(band, piece, data);
  }
  band->first_row = band->gathered;
  band->row_step = row_bytes_of(piece);
}

const uint8_t* dlw_band_row(dlw_band* band, int64_t y) {
  const int64_t start = band->origin + y * band->steps[DLW_Y];
  if (start <= band->last_in_place) return (const uint8_t*)band->source->bytes.data + start;
  if (y >= band->held.end) hold(band, y);
  return band->first_row + (y - band->held.first) * band->row_step;
}
