#include "reader.h"

#include "core/copy.h"

enum { BAND_BYTES = 96 * 1024 };

dlw_reader dlw_reader_start(const dlw_image_source* source, const dlw_sampler samplers[2]) {
  const dlw_sampler* across = &samplers[DLW_X];
  const dlw_sampler* down = &samplers[DLW_Y];
  dlw_reader reader = {
      .source = source,
      .left = across->first,
      .columns = across->end - across->first,
      .top = down->first,
      .rows = down->end - down->first,
  };
  // One read of several rows takes what lies between them too, which pays only if that is little.
  const bool whole_rows = source->tensor == NULL && 2 * reader.columns >= source->size[DLW_X];
  const bool skips_rows = down->filter == DLW_FILTER_NEAREST && down->scale >= 2;
  reader.band_pitch = (whole_rows ? source->size[DLW_X] : reader.columns) * source->channels;
  reader.band_capacity = 1;
  if (!skips_rows && (whole_rows || source->tensor != NULL)) {
    reader.band_capacity = DLW_MAX(BAND_BYTES / reader.band_pitch, 1);
  }
  return reader;
}

int64_t dlw_reader_band_bytes(const dlw_reader* reader) {
  return DLW_MIN(reader->band_capacity, reader->rows) * reader->band_pitch + DLW_ROW_SLACK;
}

/// The row in the tensor's own storage, or NULL if it is not consecutive or has no slack there.
static const uint8_t* row_in_place(const dlw_reader* reader, int64_t y) {
  const dlw_tensor* tensor = reader->source->tensor;
  const int64_t channels = reader->source->channels;
  if (tensor == NULL || tensor->strides[1] != channels || (channels > 1 && tensor->strides[2] != 1))
    return NULL;
  const int64_t start = tensor->offset + y * tensor->strides[0] + reader->left * channels;
  const int64_t end = start + reader->columns * channels + DLW_ROW_SLACK;
  return end <= dlw_storage_nbytes(tensor->storage) ? tensor->storage->data + start : NULL;
}

static void fill_band(const dlw_reader* reader, int64_t y) {
  const dlw_image_source* source = reader->source;
  if (source->tensor == NULL) {
    const int64_t nbytes =
        (reader->band_rows - 1) * reader->band_pitch + reader->columns * source->channels;
    source->read(reader->band, (y * source->size[DLW_X] + reader->left) * source->channels,
                 (size_t)nbytes);
    return;
  }
  dlw_tensor window = *source->tensor;
  dlw_tensor_narrow(&window, 0, y, reader->band_rows);
  dlw_tensor_narrow(&window, 1, reader->left, reader->columns);
  dlw_storage storage;
  const dlw_tensor band = dlw_tensor_borrow_like(&window, window.dtype, &storage, reader->band);
  dlw_copy_elements(&band, &window, NULL);
}

const uint8_t* dlw_reader_row(dlw_reader* reader, int64_t row) {
  const uint8_t* in_place = row_in_place(reader, reader->top + row);
  if (in_place != NULL) return in_place;
  if (row >= reader->band_top + reader->band_rows) {
    reader->band_top = row;
    reader->band_rows = DLW_MIN(reader->band_capacity, reader->rows - row);
    fill_band(reader, reader->top + row);
  }
  return reader->band + (row - reader->band_top) * reader->band_pitch;
}
