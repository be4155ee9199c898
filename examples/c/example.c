// Makes a tensor, takes a view, casts it, and hands it out through DLPack.
#include <dlw/dlw.h>
#include <inttypes.h>
#include <stdio.h>

int main(void) {
  const DLDataType float32 = {kDLFloat, 32, 1};
  const DLDataType bfloat16 = {kDLBfloat, 16, 1};
  const int64_t shape[] = {2, 3};
  const float values[] = {0, 1, 2, 3, 4, 5};
  dlw_tensor matrix = {0};
  dlw_tensor halves = {0};
  DLManagedTensorVersioned* exported = NULL;
  dlw_error error;

  dlw_status status = dlw_tensor_zeros(shape, 2, float32, &matrix, &error);
  if (status == DLW_OK) status = dlw_tensor_write(&matrix, 0, values, float32, 6, &error);
  if (status == DLW_OK) status = dlw_tensor_transpose(&matrix, 0, 1, &error);  // no copy
  if (status == DLW_OK) status = dlw_tensor_to(&matrix, bfloat16, false, &halves, &error);
  if (status == DLW_OK) status = dlw_tensor_export(&halves, &exported, &error);
  dlw_tensor_release(&matrix);
  dlw_tensor_release(&halves);  // the export keeps the data alive
  if (status != DLW_OK) {
    (void)fprintf(stderr, "%s\n", error.message);
    return 1;
  }

  const DLTensor* result = &exported->dl_tensor;
  printf("%s[%" PRId64 ", %" PRId64 "], element [0, 1] has the bits %04x\n",
         dlw_dtype_name(result->dtype).text, result->shape[0], result->shape[1],
         ((const uint16_t*)result->data)[1]);
  exported->deleter(exported);
  return 0;
}
