#include "mask.h"

#include "checks.h"
#include "core/reals.h"

dlw_status dlw_mask_view(const dlw_tensor* tensor, const char* name, dlw_tensor* out,
                         dlw_error* error) {
  DLW_TRY(dlw_last_axes(tensor, 2, name, "[H, W]", out, error));
  if (DLW_MAX(dlw_tensor_numel(out), DLW_MAX(out->shape[0], out->shape[1])) <= INT32_MAX) {
    return DLW_OK;
  }
  return DLW_FAIL(error, DLW_OVERFLOW, "%s must have fewer than 2^31 pixels, not %s", name,
                  dlw_list_format(out->shape, 2).text);
}

dlw_status dlw_bitmap_create(int32_t width, int32_t height, dlw_bitmap* out, dlw_error* error) {
  if (width == 0 || height == 0) width = height = 0;  // the other side may be vast
  const int64_t pitch = width / 64 + 1;
  const int64_t nbytes = pitch * ((int64_t)height + DLW_BITMAP_MARGIN + DLW_BITMAP_MARGIN) * 8;
  void* words;
  DLW_TRY(dlw_allocate(nbytes, &words, error));
  memset(words, 0, (size_t)nbytes);
  *out = (dlw_bitmap){words, (size_t)pitch, width, height};
  return DLW_OK;
}

/// Whether each row is consecutive bytes, which are 0 just where the values are.
static bool has_rows_of_bytes(const dlw_tensor* view) {
  return view->dtype.bits == 8 && view->strides[1] == 1 &&
         (view->dtype.code == kDLBool || dlw_dtype_is_integer(view->dtype));
}

dlw_status dlw_bitmap_from_mask(const dlw_tensor* mask, dlw_bitmap* out, dlw_error* error) {
  dlw_tensor view, bytes;
  DLW_TRY(dlw_mask_view(mask, "the mask", &view, error));
  if (has_rows_of_bytes(&view)) {
    bytes = dlw_tensor_retain(&view);
  } else {
    DLW_TRY(dlw_tensor_to(&view, DLW_BOOL, false, &bytes, error));
  }
  const dlw_status status =
      dlw_bitmap_create((int32_t)view.shape[1], (int32_t)view.shape[0], out, error);
  for (int32_t y = 0; status == DLW_OK && y < out->height; y++) {
    dlw_bitmap_pack(out, y, bytes.storage->data + (bytes.offset + y * bytes.strides[0]));
  }
  dlw_tensor_release(&bytes);
  return status;
}
