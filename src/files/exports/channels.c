// The export for PyTorch's quantized tensors.
#include "files/kernels/channels.h"

#include "core/error.h"
#include "wasm/export.h"

/// `codes` is a contiguous float32.
DLW_EXPORT(restore_channels, const dlw_tensor* codes, const dlw_channels* channels) {
  void* data;
  DLW_TRY(dlw_tensor_bytes(codes, &data, error));
  return dlw_channels_restore(data, dlw_tensor_numel(codes), channels, error);
}
