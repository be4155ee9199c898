// An ordinary Emscripten program with a memory of its own, which knows only dlpack.h.
#include <dlpack/dlpack.h>
#include <emscripten.h>
#include <malloc.h>
#include <stdlib.h>

static int deleted;
static float values[] = {0, 1, 2, 3, 4, 5};
static int64_t shape[] = {2, 3};
static int64_t strides[] = {3, -1};
static const DLTensor TENSOR = {values, {kDLCPU, 0}, 2, {kDLFloat, 32, 1}, shape, strides, 8};

static void delete_versioned(DLManagedTensorVersioned* self) {
  deleted++;
  free(self);
}

static void delete_legacy(DLManagedTensor* self) {
  deleted++;
  free(self);
}

EMSCRIPTEN_KEEPALIVE int deleted_count(void) { return deleted; }

EMSCRIPTEN_KEEPALIVE DLManagedTensorVersioned* make_versioned(void) {
  DLManagedTensorVersioned* managed = malloc(sizeof *managed);
  *managed = (DLManagedTensorVersioned){{1, 3}, NULL, delete_versioned, 0, TENSOR};
  return managed;
}

EMSCRIPTEN_KEEPALIVE DLManagedTensor* make_legacy(void) {
  DLManagedTensor* managed = malloc(sizeof *managed);
  *managed = (DLManagedTensor){TENSOR, NULL, delete_legacy};
  return managed;
}

EMSCRIPTEN_KEEPALIVE uintptr_t free_index(void) { return (uintptr_t)free; }
EMSCRIPTEN_KEEPALIVE size_t used_bytes(void) { return mallinfo().uordblks; }

/// The sum of a float32 matrix's elements, each times its place in row-major order, from 1.
static double weigh(const DLTensor* matrix) {
  const float* data = matrix->data;
  double sum = 0;
  for (int64_t i = 0; i < matrix->shape[0] * matrix->shape[1]; i++) {
    const int64_t at =
        i / matrix->shape[1] * matrix->strides[0] + i % matrix->shape[1] * matrix->strides[1];
    sum += (double)(i + 1) * data[at];
  }
  return sum;
}

EMSCRIPTEN_KEEPALIVE double consume_versioned(DLManagedTensorVersioned* managed) {
  const double sum = weigh(&managed->dl_tensor);
  managed->deleter(managed);
  return sum;
}

EMSCRIPTEN_KEEPALIVE double consume_legacy(DLManagedTensor* managed) {
  const double sum = weigh(&managed->dl_tensor);
  managed->deleter(managed);
  return sum;
}
