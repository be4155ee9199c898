#include "product.h"

#include "math/kernels/dots.h"
#include "math/kernels/panels.h"

enum {
  // The second factor's block stays in the second-level cache while all rows of the first pass it.
  BLOCK_ROWS = 64,
  BLOCK_DEPTH = 256,
  BLOCK_ELEMENTS = 32768,
  // A thin product reads each element once, so its blocks are only as large as repays a read.
  THIN_ROWS = 32,
  THIN_DEPTH = 4096,
};

static void open_thin(const dlw_tensor* a, const dlw_tensor* b, dlw_scratch* scratch,
                      dlw_product* product) {
  dlw_tensor columns = *b;
  dlw_tensor_reverse_axes(&columns);
  product->is_swapped = product->columns > 1;
  const dlw_tensor* many = product->is_swapped ? &columns : a;
  const dlw_matrix_type type = product->type;
  dlw_blocks_open(many, dlw_matrix_type_of_rows(many->dtype, type), THIN_ROWS, THIN_DEPTH, scratch,
                  &product->factors[0]);
  dlw_blocks_open(product->is_swapped ? a : &columns, type, 1, THIN_DEPTH, scratch,
                  &product->factors[1]);
}

void dlw_product_open(const dlw_tensor* a, const dlw_tensor* b, dlw_matrix_type type,
                      dlw_scratch* scratch, dlw_product* out) {
  *out = (dlw_product){
      .rows = a->shape[0], .depth = a->shape[1], .columns = b->shape[1], .type = type};
  out->is_thin = out->columns == 1 || (out->rows == 1 && b->strides[0] == 1);
  if (out->is_thin || out->depth > DLW_PANEL_MAX_DEPTH) {
    out->totals = dlw_scratch_take(scratch, out->rows * out->columns, sizeof(double));
  }
  if (out->is_thin) {
    open_thin(a, b, scratch, out);
    return;
  }
  const int64_t block_depth = DLW_MIN(out->depth, BLOCK_DEPTH);
  out->block_columns =
      DLW_MIN(out->columns, BLOCK_ELEMENTS / block_depth / DLW_PANEL_COLUMNS * DLW_PANEL_COLUMNS);
  dlw_blocks_open(a, type, BLOCK_ROWS, BLOCK_DEPTH, scratch, &out->factors[0]);
  dlw_blocks_open(b, type, BLOCK_DEPTH, out->block_columns, scratch, &out->factors[1]);
  const size_t nbytes = dlw_panels_nbytes((size_t)block_depth, (size_t)out->block_columns, type);
  out->panels = dlw_scratch_take(scratch, 1, (int64_t)nbytes);
}

static void total_thin(dlw_product* product) {
  dlw_blocks* many = &product->factors[0];
  for (int64_t k = 0; k < product->depth; k += THIN_DEPTH) {
    const dlw_matrix vector = dlw_blocks_read(&product->factors[1], 0, k, 1, THIN_DEPTH);
    for (int64_t row = 0; row < many->tensor.shape[0]; row += THIN_ROWS) {
      const dlw_matrix rows = dlw_blocks_read(many, row, k, THIN_ROWS, THIN_DEPTH);
      double sums[THIN_ROWS];
      dlw_dot_rows(&rows, vector.data, DLW_TERM_PRODUCT, sums);
      for (size_t i = 0; i < rows.rows; i++) product->totals[(size_t)row + i] += sums[i];
    }
  }
}

/// Writes the sums of up to DLW_PANEL_MAX_DEPTH terms, from number `first` on.
static void multiply_blocks(dlw_product* product, int64_t first, uint8_t* out) {
  const size_t itemsize = dlw_panel_itemsize(product->type);
  const size_t stride_bytes = (size_t)product->columns * itemsize;
  const int64_t end = DLW_MIN(product->depth, first + DLW_PANEL_MAX_DEPTH);
  for (int64_t column = 0; column < product->columns; column += product->block_columns) {
    for (int64_t k = first; k < end; k += BLOCK_DEPTH) {
      const dlw_matrix b =
          dlw_blocks_read(&product->factors[1], k, column, BLOCK_DEPTH, product->block_columns);
      dlw_panels_pack(&b, product->panels);
      for (int64_t row = 0; row < product->rows; row += BLOCK_ROWS) {
        const dlw_matrix a = dlw_blocks_read(&product->factors[0], row, k, BLOCK_ROWS, BLOCK_DEPTH);
        uint8_t* corner = out + (size_t)row * stride_bytes + (size_t)column * itemsize;
        dlw_panels_multiply(&a, product->panels, DLW_TERM_PRODUCT,
                            &(dlw_sums){corner, stride_bytes, b.columns, k > first});
      }
    }
  }
}

static void total_blocks(dlw_product* product, size_t count, void* out) {
  for (int64_t first = 0; first < product->depth; first += DLW_PANEL_MAX_DEPTH) {
    multiply_blocks(product, first, out);
    for (size_t i = 0; i < count; i++) product->totals[i] += dlw_panel_sum(out, i, product->type);
  }
}

static void store_totals(const dlw_product* product, size_t count, void* out) {
  for (size_t i = 0; i < count; i++) {
    const double total = product->totals[i];
    if (product->type == DLW_MATRIX_FLOAT32) ((float*)out)[i] = (float)total;
    if (product->type == DLW_MATRIX_FLOAT64) ((double*)out)[i] = total;
    if (product->type == DLW_MATRIX_INT16) ((uint32_t*)out)[i] = (uint32_t)(int64_t)total;
  }
}

void dlw_product_run(dlw_product* product, int64_t a_offset, int64_t b_offset, uint8_t* out) {
  product->factors[product->is_swapped].tensor.offset = a_offset;
  product->factors[!product->is_swapped].tensor.offset = b_offset;
  if (product->totals == NULL) {
    multiply_blocks(product, 0, out);
    return;
  }
  const size_t count = (size_t)(product->rows * product->columns);
  memset(product->totals, 0, count * sizeof(double));
  if (product->is_thin) {
    total_thin(product);
  } else {
    total_blocks(product, count, out);
  }
  store_totals(product, count, out);
}
