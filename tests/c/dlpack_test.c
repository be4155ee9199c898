#include "check.h"

static float values[24] = {0, 1, 2, 3, 4, 5};

static void count_deletion(DLManagedTensorVersioned* self) { ++*(int*)self->manager_ctx; }

static DLManagedTensorVersioned source(const int64_t* shape, int32_t ndim, const int64_t* strides,
                                       int* deletions) {
  const DLTensor tensor = {values,          {kDLCPU, 0},       ndim, {kDLFloat, 32, 1},
                           (int64_t*)shape, (int64_t*)strides, 0};
  return (DLManagedTensorVersioned){{1, 3}, deletions, count_deletion, 0, tensor};
}

TEST(null_strides_import_as_row_major_and_export_in_full) {
  int deletions = 0;
  DLManagedTensorVersioned managed = source(SHAPE(2, 3, 4), NULL, &deletions);
  managed.flags = DLPACK_FLAG_BITMASK_READ_ONLY;
  dlw_tensor t;
  DLManagedTensorVersioned* exported;
  DLManagedTensor* legacy;
  OK(dlw_tensor_import(&managed, NULL, &t, NULL));
  OK(dlw_tensor_export(&t, &exported, NULL));
  CHECK(dlw_tensor_export_legacy(&t, &legacy, NULL) == DLW_UNSUPPORTED);
  dlw_tensor_release(&t);
  CHECK_LIST(exported->dl_tensor.strides, 12, 4, 1);
  CHECK(exported->dl_tensor.data == values && exported->flags == managed.flags && deletions == 0);
  exported->deleter(exported);
  CHECK(deletions == 1);
}

TEST(byte_offset_and_negative_strides_survive_the_legacy_struct) {
  int deletions = 0;
  DLManagedTensorVersioned managed = source(SHAPE(2, 3), LIST(3, -1), &deletions);
  managed.dl_tensor.byte_offset = 8;
  dlw_tensor t;
  dlw_tensor copy;
  DLManagedTensor* legacy;
  OK(dlw_tensor_import(&managed, NULL, &t, NULL));
  OK(dlw_tensor_export_legacy(&t, &legacy, NULL));
  dlw_tensor_release(&t);
  CHECK(legacy->dl_tensor.data == values + 2 && legacy->dl_tensor.byte_offset == 0);
  OK(dlw_tensor_import_legacy(legacy, NULL, &t, NULL));
  OK(dlw_tensor_to(&t, dtype("uint8"), false, &copy, NULL));
  CHECK(memcmp(bytes_of(&copy), "\2\1\0\5\4\3", 6) == 0);
  dlw_tensor_release(&copy);
  dlw_tensor_release(&t);
  CHECK(deletions == 1);
}

TEST(a_failed_import_runs_the_deleter_once) {
  const dlw_status expected[] = {DLW_UNSUPPORTED, DLW_INVALID, DLW_OVERFLOW, DLW_RANGE,
                                 DLW_RANGE,       DLW_LAYOUT,  DLW_LAYOUT};
  for (size_t fault = 0; fault < COUNT(expected); fault++) {
    int deletions = 0;
    DLManagedTensorVersioned managed = source(SHAPE(2, 3), LIST(1, 2), &deletions);
    const dlw_import_options options = {fault == 5, fault == 6 ? 2 : 0};
    if (fault == 0) managed.version.major = 2;
    if (fault == 1) managed.dl_tensor.dtype.bits = 31;
    if (fault == 2) managed.dl_tensor.ndim = 33;
    if (fault == 3) managed.dl_tensor.data = NULL;
    if (fault == 4) managed.dl_tensor.byte_offset = UINT64_MAX - 3;
    if (fault == 6) managed.dl_tensor.byte_offset = 1;
    dlw_tensor t = {.ndim = -1};
    CHECK(dlw_tensor_import(&managed, &options, &t, NULL) == expected[fault]);
    CHECK(deletions == 1 && t.ndim == -1);
  }
}

TEST(another_device_and_padded_data_release_the_source_at_once) {
  int deletions = 0;
  dlw_tensor t;
  DLManagedTensorVersioned managed = source(SHAPE(3), NULL, &deletions);
  managed.dl_tensor.device = (DLDevice){kDLCUDA, 1};
  OK(dlw_tensor_import(&managed, NULL, &t, NULL));
  CHECK(deletions == 1 && t.storage == NULL && t.device.device_id == 1);

  managed = source(SHAPE(3), NULL, &deletions);
  managed.flags = DLPACK_FLAG_BITMASK_IS_SUBBYTE_TYPE_PADDED;
  managed.dl_tensor.dtype = dtype("int4");
  managed.dl_tensor.data = (int8_t[]){1, -2, 3};
  OK(dlw_tensor_import(&managed, NULL, &t, NULL));
  CHECK(deletions == 2 && memcmp(bytes_of(&t), "\xe1\x03", 2) == 0);
  dlw_tensor_release(&t);
}
