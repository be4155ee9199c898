// Reading a DLPack struct, apart from taking over its data.
#ifndef DLW_SRC_CORE_IMPORT_H_
#define DLW_SRC_CORE_IMPORT_H_

#include "dlw/dlw.h"

/// A checked DLTensor.
typedef struct dlw_import_source {
  /// How the elements lie from `base` on, as a meta tensor. For padded data its dtype is the bytes
  /// that hold an element.
  dlw_tensor layout;
  DLDataType dtype;
  bool padded;
  /// These three are 0 off the CPU, and with no elements.
  uint64_t base;        ///< The address of position 0.
  uint64_t first, end;  ///< The addresses that the elements cover.
} dlw_import_source;

dlw_status dlw_version_validate(DLPackVersion version, dlw_error* error);
/// Checks `tensor` and the `options` on it, which may be NULL. Reads none of its data.
dlw_status dlw_import_describe(const DLTensor* tensor, uint64_t flags,
                               const dlw_import_options* options, dlw_import_source* out,
                               dlw_error* error);

#endif  // DLW_SRC_CORE_IMPORT_H_
