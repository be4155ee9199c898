// DLPack tensors with exact size arithmetic, on 64-bit and 32-bit targets alike.
//
// A function that can fail returns a dlw_status and takes a nullable dlw_error* last. On failure it
// writes no output, changes no argument and leaks nothing. Pointers are borrowed for the length of
// the call unless the contract says otherwise. A negative axis or index counts from the end.
//
// A NULL pointer is DLW_INVALID, unless the contract gives it a meaning or its list has no entries.
// A function with no status does nothing for a NULL tensor, and gives 0 or false.
#ifndef DLW_DLW_H_
#define DLW_DLW_H_

#include <dlpack/dlpack.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define DLW_VERSION_MAJOR 0
#define DLW_VERSION_MINOR 3
#define DLW_VERSION_PATCH 0

// ---- Errors ----

typedef enum dlw_status {
  DLW_OK = 0,
  DLW_INVALID = 1,      ///< An unknown name, a negative dimension, shapes that disagree.
  DLW_RANGE = 2,        ///< An axis, index, view or value out of bounds.
  DLW_OVERFLOW = 3,     ///< A count past INT64_MAX, or more than DLW_MAX_NDIM axes.
  DLW_NO_MEMORY = 4,    ///< An allocation that does not fit.
  DLW_LAYOUT = 5,       ///< Needs contiguous, aligned or whole-byte data.
  DLW_NO_DATA = 6,      ///< Needs the data of a meta tensor.
  DLW_READ_ONLY = 7,    ///< A write to a read-only tensor.
  DLW_UNSUPPORTED = 8,  ///< Valid, but not possible for this dtype or DLPack version.
} dlw_status;

/// Owned by the caller. Holds a message after a failed call, and is untouched otherwise.
typedef struct dlw_error {
  char message[256];
} dlw_error;

// ---- Data types and devices ----

/// A NUL-terminated name, returned by value.
typedef struct dlw_name {
  char text[32];
} dlw_name;

/// Reads a name such as "bfloat16", "uint1", "f32" or "float4_e2m1fnx2", in any letter case.
dlw_status dlw_dtype_parse(const char* name, DLDataType* out, dlw_error* error);
/// Builds a dtype from numbers of unknown origin.
dlw_status dlw_dtype_make(int64_t code, int64_t bits, int64_t lanes, DLDataType* out,
                          dlw_error* error);
/// The canonical name, or "unknown" for a dtype that dlw_dtype_make() refuses.
dlw_name dlw_dtype_name(DLDataType dtype);
/// Whether the code, bits and lanes all agree.
bool dlw_dtype_equal(DLDataType a, DLDataType b);
/// The bytes of one element, rounded up.
int32_t dlw_dtype_itemsize(DLDataType dtype);

/// Reads "cpu" (index 0) or "cuda:1", in any letter case.
dlw_status dlw_device_parse(const char* name, DLDevice* out, dlw_error* error);
/// Builds a device from numbers of unknown origin.
dlw_status dlw_device_make(int64_t type, int64_t index, DLDevice* out, dlw_error* error);
/// Such as "cuda:1". The type is "unknown" for a device that dlw_device_make() refuses.
dlw_name dlw_device_name(DLDevice device);

// ---- Sizes ----

#define DLW_MAX_NDIM 32

/// The bytes that hold `numel` packed elements: ceil(numel * bits * lanes / 8).
dlw_status dlw_data_size(int64_t numel, DLDataType dtype, int64_t* out, dlw_error* error);
/// The product of `shape`. Its non-zero dimensions must multiply to at most INT64_MAX.
dlw_status dlw_shape_numel(const int64_t* shape, int32_t ndim, int64_t* out, dlw_error* error);
/// Writes `ndim` row-major strides, each the product of the later dimensions. `out` may be `shape`.
dlw_status dlw_shape_strides(const int64_t* shape, int32_t ndim, int64_t* out, dlw_error* error);

// ---- Bytes ----

/// Bytes that a function reads, such as an image's. If `data` is NULL, it fetches them piece by
/// piece with `read`, which copies `nbytes` from `offset` on to `out`.
typedef struct dlw_bytes {
  const void* data;
  int64_t nbytes;
  void (*read)(void* context, int64_t offset, void* out, size_t nbytes);
  void* context;
} dlw_bytes;

// ---- Tensors ----

/// A reference-counted block of memory. The count is atomic; access to the data is not.
typedef struct dlw_storage dlw_storage;

/// A view and one reference to its storage. Read the fields freely; change them only through the
/// functions here. Every tensor that a function writes to `out` goes to dlw_tensor_release().
typedef struct dlw_tensor {
  dlw_storage* storage;  ///< NULL for a meta tensor.
  DLDataType dtype;
  DLDevice device;
  int32_t ndim;
  bool readonly;   ///< Its source is read-only, or its elements may overlap.
  int64_t offset;  ///< Elements from the start of the storage to the first element.
  int64_t shape[DLW_MAX_NDIM];
  int64_t strides[DLW_MAX_NDIM];  ///< In elements.
} dlw_tensor;

/// Metadata with no data, of any size. NULL `strides` mean row-major.
dlw_status dlw_tensor_meta(const int64_t* shape, const int64_t* strides, int32_t ndim,
                           DLDataType dtype, DLDevice device, dlw_tensor* out, dlw_error* error);
/// Uninitialized, 64-byte aligned storage for the strides' whole reach. NULL means row-major.
dlw_status dlw_tensor_empty(const int64_t* shape, const int64_t* strides, int32_t ndim,
                            DLDataType dtype, dlw_tensor* out, dlw_error* error);
/// Row-major, with every bit 0.
dlw_status dlw_tensor_zeros(const int64_t* shape, int32_t ndim, DLDataType dtype, dlw_tensor* out,
                            dlw_error* error);
/// A tensor over the caller's buffer, which is not copied. The strides' whole reach starts at
/// `data` and must fit `nbytes`; NULL means row-major. The last release calls `release(context)`,
/// unless that is NULL. A failure does not call it.
dlw_status dlw_tensor_wrap(void* data, size_t nbytes, const int64_t* shape, const int64_t* strides,
                           int32_t ndim, DLDataType dtype, void (*release)(void* context),
                           void* context, dlw_tensor* out, dlw_error* error);
/// The same view with a reference of its own.
dlw_tensor dlw_tensor_retain(const dlw_tensor* tensor);
/// Drops the reference, which leaves a meta tensor: releasing twice is harmless.
void dlw_tensor_release(dlw_tensor* tensor);

/// The product of the shape: 1 for a tensor without axes.
int64_t dlw_tensor_numel(const dlw_tensor* tensor);
/// The bytes that its elements would take packed together, whatever its strides.
int64_t dlw_tensor_nbytes(const dlw_tensor* tensor);
/// The length of an axis. A negative axis counts from the last.
dlw_status dlw_tensor_size(const dlw_tensor* tensor, int64_t axis, int64_t* out, dlw_error* error);
/// The step along an axis, in elements. A negative axis counts from the last.
dlw_status dlw_tensor_stride(const dlw_tensor* tensor, int64_t axis, int64_t* out,
                             dlw_error* error);
/// Row-major, ignoring axes of size 1. A tensor with no elements is contiguous.
bool dlw_tensor_is_contiguous(const dlw_tensor* tensor);
/// Whether the first element starts at a multiple of `bytes`. A meta tensor counts from address 0.
bool dlw_tensor_is_aligned(const dlw_tensor* tensor, int64_t bytes);
/// The address of the first element, which must start on a byte. Borrowed from the storage.
dlw_status dlw_tensor_data_ptr(const dlw_tensor* tensor, void** out, dlw_error* error);
/// As dlw_tensor_data_ptr(), for a view whose dlw_tensor_nbytes() bytes are its own: contiguous,
/// and ending on a byte or at the storage's end.
dlw_status dlw_tensor_bytes(const dlw_tensor* tensor, void** out, dlw_error* error);

/// The storages that this library allocated and has not freed, in the whole process.
typedef struct dlw_memory_stats {
  size_t live_bytes;
  size_t live_storages;
} dlw_memory_stats;
/// The counts at this moment. Any thread may ask.
dlw_memory_stats dlw_memory_get_stats(void);

// ---- Views ----
// Each changes `tensor` in place, in constant time, and touches no data. To keep the original, work
// on dlw_tensor_retain()'s result, or on a plain copy of the struct that the original outlives.

/// An open `start` or `stop`.
#define DLW_OPEN INT64_MIN

/// One axis of a slice, by Python's rules. With `is_index`, `start` is chosen and the axis dropped.
typedef struct dlw_slice {
  int64_t start, stop, step;
  bool is_index;
} dlw_slice;

/// Slices the first `count` axes.
dlw_status dlw_tensor_slice(dlw_tensor* tensor, const dlw_slice* slices, int32_t count,
                            dlw_error* error);
/// Keeps one index of an axis, and drops the axis. A negative index counts from the end.
dlw_status dlw_tensor_select(dlw_tensor* tensor, int64_t axis, int64_t index, dlw_error* error);
/// Reverses the order of the elements along an axis.
dlw_status dlw_tensor_flip(dlw_tensor* tensor, int64_t axis, dlw_error* error);
/// Axis `i` becomes what `axes[i]` was. `axes` names every axis once.
dlw_status dlw_tensor_permute(dlw_tensor* tensor, const int64_t* axes, int32_t count,
                              dlw_error* error);
/// Swaps two axes.
dlw_status dlw_tensor_transpose(dlw_tensor* tensor, int64_t a, int64_t b, dlw_error* error);
/// Reverses the order of the axes, as NumPy's `T` does.
void dlw_tensor_reverse_axes(dlw_tensor* tensor);
/// Drops an axis. DLW_INVALID unless its length is 1.
dlw_status dlw_tensor_squeeze(dlw_tensor* tensor, int64_t axis, dlw_error* error);
/// Drops every axis of length 1.
void dlw_tensor_squeeze_all(dlw_tensor* tensor);
/// Adds an axis of length 1, which is number `axis` of the result.
dlw_status dlw_tensor_unsqueeze(dlw_tensor* tensor, int64_t axis, dlw_error* error);
/// Another shape for the same elements; one dimension may be -1. DLW_LAYOUT if that needs a copy.
dlw_status dlw_tensor_view(dlw_tensor* tensor, const int64_t* shape, int32_t ndim,
                           dlw_error* error);
/// NumPy's broadcasting, with strides of 0.
dlw_status dlw_tensor_broadcast_to(dlw_tensor* tensor, const int64_t* shape, int32_t ndim,
                                   dlw_error* error);
/// Any view inside the storage's bytes. `offset` counts elements from the present first element.
dlw_status dlw_tensor_as_strided(dlw_tensor* tensor, const int64_t* shape, const int64_t* strides,
                                 int32_t ndim, int64_t offset, dlw_error* error);
/// PyTorch's unfold(): `axis` counts the windows of `size` elements, `step` apart, and a new last
/// axis runs through each. The view is read-only if they overlap.
dlw_status dlw_tensor_unfold(dlw_tensor* tensor, int64_t axis, int64_t size, int64_t step,
                             dlw_error* error);
/// The same bits as another dtype. Another width rescales the last axis.
dlw_status dlw_tensor_bitcast(dlw_tensor* tensor, DLDataType dtype, dlw_error* error);

// ---- Values ----
// Writing a value checks it: one that an integer dtype cannot hold is DLW_RANGE, and so is a float
// past 2^53 - 1, which may have been rounded already. Floats round as in a cast.

typedef enum dlw_scalar_kind {
  DLW_SCALAR_FLOAT = 0,
  DLW_SCALAR_INT = 1,
  DLW_SCALAR_UINT = 2,
  DLW_SCALAR_COMPLEX = 3,
} dlw_scalar_kind;

typedef struct dlw_scalar {
  dlw_scalar_kind kind;
  union {
    double real;        ///< DLW_SCALAR_FLOAT
    int64_t integer;    ///< DLW_SCALAR_INT
    uint64_t uinteger;  ///< DLW_SCALAR_UINT, which bool also reads as
    double parts[2];    ///< DLW_SCALAR_COMPLEX: real, imaginary
  } as;
} dlw_scalar;

/// Reads the element at `index`, which has an entry for every axis.
dlw_status dlw_tensor_get(const dlw_tensor* tensor, const int64_t* index, int32_t count,
                          dlw_scalar* out, dlw_error* error);
/// Writes `value` to the element at `index`. The tensor must be writable.
dlw_status dlw_tensor_set(const dlw_tensor* tensor, const int64_t* index, int32_t count,
                          const dlw_scalar* value, dlw_error* error);
/// Writes `value` to every element. The tensor must be writable.
dlw_status dlw_tensor_fill(const dlw_tensor* tensor, const dlw_scalar* value, dlw_error* error);
/// Writes `count` values of `dtype`, which is at least 8 bits wide, over the elements of a
/// contiguous tensor from number `first` on. `values` must not overlap them.
dlw_status dlw_tensor_write(const dlw_tensor* tensor, int64_t first, const void* values,
                            DLDataType dtype, int64_t count, dlw_error* error);

// ---- Copies and casts ----
// A cast rounds once, to nearest even. Float to integer truncates and clamps; integer to integer
// wraps. Results are row-major. `out` must not be one of the inputs.

/// Broadcasts and casts `source` into `target`. The two may overlap.
dlw_status dlw_tensor_copy_from(const dlw_tensor* target, const dlw_tensor* source,
                                dlw_error* error);
/// Always copies. `saturate` clamps to the finite range instead of overflowing or wrapping.
dlw_status dlw_tensor_to(const dlw_tensor* tensor, DLDataType dtype, bool saturate, dlw_tensor* out,
                         dlw_error* error);
/// A copy of the same dtype, with a storage of its own.
dlw_status dlw_tensor_clone(const dlw_tensor* tensor, dlw_tensor* out, dlw_error* error);
/// Shares the storage if `tensor` is contiguous, and copies otherwise.
dlw_status dlw_tensor_contiguous(const dlw_tensor* tensor, dlw_tensor* out, dlw_error* error);
/// Shares the storage where dlw_tensor_view() succeeds, and copies otherwise.
dlw_status dlw_tensor_reshape(const dlw_tensor* tensor, const int64_t* shape, int32_t ndim,
                              dlw_tensor* out, dlw_error* error);
/// dlw_tensor_reshape() that merges the axes from `start` to `end`, both included.
dlw_status dlw_tensor_flatten(const dlw_tensor* tensor, int64_t start, int64_t end, dlw_tensor* out,
                              dlw_error* error);
/// As numpy.take: the axes of `indices`, a tensor of integers, stand in place of `axis`.
dlw_status dlw_tensor_take(const dlw_tensor* tensor, const dlw_tensor* indices, int64_t axis,
                           dlw_tensor* out, dlw_error* error);
/// Joins `count` tensors of one dtype along an axis that they have.
dlw_status dlw_tensor_concat(const dlw_tensor* tensors, size_t count, int64_t axis, dlw_tensor* out,
                             dlw_error* error);
/// Joins `count` tensors of one dtype and shape along a new axis.
dlw_status dlw_tensor_stack(const dlw_tensor* tensors, size_t count, int64_t axis, dlw_tensor* out,
                            dlw_error* error);
/// `widths` holds a (before, after) pair for each of the `count` axes. A NULL `value` is 0, and
/// also serves dtypes that have no values.
dlw_status dlw_tensor_pad(const dlw_tensor* tensor, const int64_t* widths, int32_t count,
                          const dlw_scalar* value, dlw_tensor* out, dlw_error* error);

/// How [a, b, c] goes on, as in numpy.pad.
typedef enum dlw_pad_mode {
  DLW_PAD_EDGE,       ///< c, c, c
  DLW_PAD_REFLECT,    ///< b, a, b
  DLW_PAD_SYMMETRIC,  ///< c, b, a
  DLW_PAD_WRAP,       ///< a, b, c
} dlw_pad_mode;

/// As dlw_tensor_pad(), with a border of the tensor's own elements. An empty axis cannot have one.
dlw_status dlw_tensor_extend(const dlw_tensor* tensor, const int64_t* widths, int32_t count,
                             dlw_pad_mode mode, dlw_tensor* out, dlw_error* error);

// ---- Comparing ----

/// Whether the shapes, dtypes and values are the same. NaN equals NaN, and 0 equals -0. A dtype
/// that has no values compares its bits.
dlw_status dlw_tensor_equals(const dlw_tensor* a, const dlw_tensor* b, bool* out, dlw_error* error);
/// Whether the shapes are the same, and |a - b| <= atol + rtol * |b| everywhere, in float64. The
/// dtypes are real, and may differ. NaN is close to nothing, and an infinity only to itself.
dlw_status dlw_tensor_all_close(const dlw_tensor* a, const dlw_tensor* b, double rtol, double atol,
                                bool* out, dlw_error* error);

// ---- DLPack ----

/// Returns a struct over the same data, which holds the storage until its deleter is called.
/// `data` is the first element (NULL if there is none) and `byte_offset` is 0.
dlw_status dlw_tensor_export(const dlw_tensor* tensor, DLManagedTensorVersioned** out,
                             dlw_error* error);
/// The struct before DLPack 1.0, which cannot say read-only: such a tensor is DLW_UNSUPPORTED.
dlw_status dlw_tensor_export_legacy(const dlw_tensor* tensor, DLManagedTensor** out,
                                    dlw_error* error);

/// Tests on the source of an import, which fail with DLW_LAYOUT. All zero asks for nothing.
typedef struct dlw_import_options {
  bool require_contiguous;
  int64_t require_alignment;  ///< In bytes, of data + byte_offset.
} dlw_import_options;

/// Consumes `source`, even on failure: its deleter runs exactly once. The result shares the data,
/// and the deleter runs when its storage is freed. There are two exceptions, after which the
/// deleter runs at once: a device other than the CPU gives a meta tensor, and padded sub-byte data
/// is repacked. `options` may be NULL.
dlw_status dlw_tensor_import(DLManagedTensorVersioned* source, const dlw_import_options* options,
                             dlw_tensor* out, dlw_error* error);
/// As dlw_tensor_import(), for DLPack's struct without a version.
dlw_status dlw_tensor_import_legacy(DLManagedTensor* source, const dlw_import_options* options,
                                    dlw_tensor* out, dlw_error* error);

#ifdef __cplusplus
}
#endif

#endif  // DLW_DLW_H_
