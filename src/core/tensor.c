// Making tensors, and finding their bytes.
#include "tensor.h"

#include <string.h>

#include "size.h"

dlw_status dlw_tensor_meta(const int64_t* shape, const int64_t* strides, int32_t ndim,
                           DLDataType dtype, DLDevice device, dlw_tensor* out, dlw_error* error) {
  DLW_REQUIRE(out);
  dlw_tensor tensor = {.dtype = dtype, .ndim = ndim};
  DLW_TRY(dlw_device_make(device.device_type, device.device_id, &tensor.device, error));
  DLW_TRY(dlw_shape_strides(shape, ndim, tensor.strides, error));
  for (int32_t i = 0; i < ndim; i++) {
    tensor.shape[i] = shape[i];
    if (strides != NULL) tensor.strides[i] = strides[i];
  }
  DLW_TRY(dlw_tensor_validate(&tensor, error));
  tensor.offset = -dlw_tensor_reach(&tensor).first;  // negative strides reach back to position 0
  *out = tensor;
  return DLW_OK;
}

dlw_status dlw_tensor_empty(const int64_t* shape, const int64_t* strides, int32_t ndim,
                            DLDataType dtype, dlw_tensor* out, dlw_error* error) {
  DLW_REQUIRE(out);
  dlw_tensor tensor;
  DLW_TRY(dlw_tensor_meta(shape, strides, ndim, dtype, DLW_CPU, &tensor, error));
  DLW_TRY(dlw_storage_create(dlw_tensor_reach(&tensor).end, dtype, &tensor.storage, error));
  *out = tensor;
  return DLW_OK;
}

dlw_status dlw_tensor_zeros(const int64_t* shape, int32_t ndim, DLDataType dtype, dlw_tensor* out,
                            dlw_error* error) {
  DLW_TRY(dlw_tensor_empty(shape, NULL, ndim, dtype, out, error));
  memset(out->storage->data, 0, (size_t)dlw_storage_nbytes(out->storage));
  return DLW_OK;
}

static void release_nothing(void* context) { (void)context; }

dlw_status dlw_tensor_wrap(void* data, size_t nbytes, const int64_t* shape, const int64_t* strides,
                           int32_t ndim, DLDataType dtype, void (*release)(void* context),
                           void* context, dlw_tensor* out, dlw_error* error) {
  DLW_REQUIRE(out);
  dlw_tensor tensor;
  int64_t needed;
  DLW_TRY(dlw_tensor_meta(shape, strides, ndim, dtype, DLW_CPU, &tensor, error));
  const int64_t length = dlw_tensor_reach(&tensor).end;
  DLW_TRY(dlw_data_size(length, dtype, &needed, error));
  if (data == NULL && needed > 0) return DLW_FAIL(error, DLW_INVALID, "the buffer is NULL");
  if ((uint64_t)needed > nbytes || needed > DLW_MAX_STORAGE_BYTES) {
    return DLW_FAIL(error, DLW_RANGE, "%s%s reaches %" PRId64 " bytes of a buffer that has %zu",
                    dlw_dtype_name(dtype).text, dlw_list_format(shape, ndim).text, needed, nbytes);
  }
  DLW_TRY(dlw_storage_wrap(data, length * dlw_dtype_width_bits(dtype),
                           release != NULL ? release : release_nothing, context, &tensor.storage,
                           error));
  *out = tensor;
  return DLW_OK;
}

dlw_tensor dlw_tensor_retain(const dlw_tensor* tensor) {
  if (tensor == NULL) return (dlw_tensor){0};
  dlw_storage_retain(tensor->storage);
  return *tensor;
}

void dlw_tensor_release(dlw_tensor* tensor) {
  if (tensor == NULL) return;
  dlw_storage_release(tensor->storage);
  tensor->storage = NULL;
}

dlw_status dlw_tensor_require_data(const dlw_tensor* tensor, dlw_error* error) {
  if (tensor == NULL) return DLW_FAIL(error, DLW_INVALID, "a tensor is NULL");
  if (tensor->storage != NULL) return DLW_OK;
  return DLW_FAIL(error, DLW_NO_DATA, "%s%s is a meta tensor, which has no data",
                  dlw_dtype_name(tensor->dtype).text,
                  dlw_list_format(tensor->shape, tensor->ndim).text);
}

dlw_status dlw_tensor_require_writable(const dlw_tensor* tensor, dlw_error* error) {
  DLW_TRY(dlw_tensor_require_data(tensor, error));
  if (!tensor->readonly) return DLW_OK;
  return DLW_FAIL(error, DLW_READ_ONLY, "%s%s is read-only: clone it to get a writable copy",
                  dlw_dtype_name(tensor->dtype).text,
                  dlw_list_format(tensor->shape, tensor->ndim).text);
}

/// The bits between a byte's start and the first element. Exact for any offset of a meta tensor.
static int first_bit_in_byte(const dlw_tensor* tensor) {
  if (dlw_tensor_is_empty(tensor)) return 0;
  return (int)((tensor->offset & 7) * dlw_dtype_width_bits(tensor->dtype) & 7);
}

/// a * b modulo `modulus`, for a < modulus < 2^63, with no wider type.
static uint64_t multiply_modulo(uint64_t a, uint64_t b, uint64_t modulus) {
  uint64_t product = 0;
  for (; b > 0; b >>= 1, a = a * 2 % modulus) {
    if (b & 1) product = (product + a) % modulus;
  }
  return product;
}

bool dlw_tensor_is_aligned(const dlw_tensor* tensor, int64_t bytes) {
  if (tensor == NULL || bytes < 1 || first_bit_in_byte(tensor) != 0) return false;
  const int64_t width = dlw_dtype_width_bits(tensor->dtype);
  const int64_t eights = (tensor->offset >> 3) % bytes;
  const uint64_t modulus = (uint64_t)bytes;
  const uint64_t base = tensor->storage != NULL ? (uintptr_t)tensor->storage->data : 0;
  const uint64_t rest = base + (uint64_t)((tensor->offset & 7) * width / 8);
  const uint64_t whole =
      multiply_modulo((uint64_t)(eights < 0 ? eights + bytes : eights), (uint64_t)width, modulus);
  return (whole + rest % modulus) % modulus == 0;
}

dlw_status dlw_tensor_data_ptr(const dlw_tensor* tensor, void** out, dlw_error* error) {
  DLW_REQUIRE(out);
  DLW_TRY(dlw_tensor_require_data(tensor, error));
  if (first_bit_in_byte(tensor) != 0) {
    return DLW_FAIL(error, DLW_LAYOUT,
                    "the view starts %d bits into a byte, so it has no address: clone it",
                    first_bit_in_byte(tensor));
  }
  const int64_t byte = dlw_tensor_first_bit(tensor) / 8;
  // An import with no elements may have no address, and C forbids NULL + 0.
  *out = byte == 0 ? tensor->storage->data : tensor->storage->data + byte;
  return DLW_OK;
}

dlw_status dlw_tensor_bytes(const dlw_tensor* tensor, void** out, dlw_error* error) {
  DLW_TRY(dlw_tensor_require_data(tensor, error));
  if (!dlw_tensor_is_contiguous(tensor)) {
    return DLW_FAIL(error, DLW_LAYOUT,
                    "shape %s with strides %s is not contiguous: make a copy with contiguous()",
                    dlw_list_format(tensor->shape, tensor->ndim).text,
                    dlw_list_format(tensor->strides, tensor->ndim).text);
  }
  const int64_t numel = dlw_tensor_numel(tensor);
  const int64_t end_bit = (tensor->offset + numel) * dlw_dtype_width_bits(tensor->dtype);
  if (numel > 0 && end_bit % 8 != 0 && end_bit < tensor->storage->nbits) {
    return DLW_FAIL(error, DLW_LAYOUT,
                    "the view ends %d bits into a byte that other elements share: clone it",
                    (int)(end_bit % 8));
  }
  return dlw_tensor_data_ptr(tensor, out, error);
}

typedef struct address_range {
  uint64_t first, end;
} address_range;

static address_range addresses(const dlw_tensor* tensor) {
  const dlw_reach reach = dlw_tensor_reach(tensor);
  const int64_t width = dlw_dtype_width_bits(tensor->dtype);
  const uint64_t base = (uintptr_t)tensor->storage->data;
  return (address_range){base + (uint64_t)(reach.first * width / 8),
                         base + (uint64_t)((reach.end * width + 7) / 8)};
}

bool dlw_tensor_intersects(const dlw_tensor* a, const dlw_tensor* b) {
  const address_range x = addresses(a);
  const address_range y = addresses(b);
  return x.first < y.end && y.first < x.end;
}
