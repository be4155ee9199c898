// The plane kernels that need no SIMD.
#include "plane.h"

enum {
  /// From here on, a call to memcpy is faster than a loop.
  LONG_ELEMENT_BYTES = 1024,
  /// The part of a line that is done before the next line, whose cache lines it may share.
  TILE_ELEMENTS = 256,
};

typedef struct line {
  size_t count;
  ptrdiff_t in_step, out_step;
} line;

/// Copies elements of `size` bytes, from `unit` to twice that, as two moves that may overlap.
DLW_TEMPLATE void copy_line_as(line along, const uint8_t* in, uint8_t* out, size_t size,
                               size_t unit) {
  for (;;) {
    memcpy(out, in, unit);
    if (size != unit) memcpy(out + size - unit, in + size - unit, unit);
    if (--along.count == 0) return;
    in += along.in_step;
    out += along.out_step;
  }
}

DLW_TEMPLATE void copy_16(const uint8_t* in, uint8_t* out) {
#if DLW_SIMD
  wasm_v128_store(out, wasm_v128_load(in));
#else
  memcpy(out, in, 16);
#endif
}

static void copy_wide_line(line along, const uint8_t* in, uint8_t* out, size_t size) {
  for (size_t i = 0; i < along.count; i++) {
    const uint8_t* from = DLW_STRIDE(in, i, along.in_step);
    uint8_t* to = DLW_STRIDE(out, i, along.out_step);
    if (size >= LONG_ELEMENT_BYTES) {
      memcpy(to, from, size);
      continue;
    }
    for (size_t at = 0; at + 16 < size; at += 16) copy_16(from + at, to + at);
    copy_16(from + size - 16, to + size - 16);
  }
}

static void copy_line(line along, const uint8_t* in, uint8_t* out, size_t size) {
  if (size == 1) {
    copy_line_as(along, in, out, 1, 1);
  } else if (size == 4) {
    copy_line_as(along, in, out, 4, 4);
  } else if (size < 4) {
    copy_line_as(along, in, out, size, 2);
  } else if (size < 8) {
    copy_line_as(along, in, out, size, 4);
  } else if (size < 16) {
    copy_line_as(along, in, out, size, 8);
  } else {
    copy_wide_line(along, in, out, size);
  }
}

void dlw_plane_copy(const dlw_plane* plane, const uint8_t* in, uint8_t* out) {
  const line row = {plane->columns, plane->in_column, plane->out_column};
  const line column = {plane->rows, plane->in_row, plane->out_row};
  const bool by_column =
      row.count < DLW_SHORT_LINE_ELEMENTS && row.count < column.count && plane->size < 16;
  const line inner = by_column ? column : row;
  const line outer = by_column ? row : column;
  // Where the source is denser across lines than along them, whole lines would evict each other.
  const bool crossed =
      outer.in_step > 0 && (outer.in_step < inner.in_step || outer.in_step < -inner.in_step);
  const size_t tile = by_column ? TILE_ELEMENTS : crossed ? TILE_ELEMENTS / 16 : inner.count;
  for (size_t done = 0; done < inner.count;) {
    const line part = {DLW_MIN(tile, inner.count - done), inner.in_step, inner.out_step};
    const uint8_t* from = DLW_STRIDE(in, done, inner.in_step);
    uint8_t* to = DLW_STRIDE(out, done, inner.out_step);
    for (size_t i = 0; i < outer.count; i++) {
      copy_line(part, DLW_STRIDE(from, i, outer.in_step), DLW_STRIDE(to, i, outer.out_step),
                plane->size);
    }
    done += part.count;
  }
}

/// Repeats the first 16 bytes of a row from `done` on, in whole steps. Returns where that ends.
static size_t repeat_16(uint8_t* row, size_t done, size_t nbytes) {
  enum { STEP_BYTES = 64 };
  if (nbytes - done < STEP_BYTES) return done;
  uint8_t first __attribute__((vector_size(16)));
  memcpy(&first, row, sizeof first);
  for (; nbytes - done >= STEP_BYTES; done += STEP_BYTES) {
    DLW_UNROLL
    for (size_t at = 0; at < STEP_BYTES; at += sizeof first)
      memcpy(row + done + at, &first, sizeof first);
  }
  return done;
}

// Doubles what is there already. A short row does not repay those calls to memcpy.
void dlw_plane_fill(const dlw_plane* plane, const uint8_t* in, uint8_t* out) {
  enum { CACHED_BYTES = 16384 };
  const size_t row_bytes = plane->columns * plane->size;
  for (size_t row = 0; row < plane->rows; row++) {
    uint8_t* to = DLW_STRIDE(out, row, plane->out_row);
    const line seed = {DLW_MIN(plane->columns, 32), 0, plane->out_column};
    copy_line(seed, DLW_STRIDE(in, row, plane->in_row), to, plane->size);
    size_t pattern = seed.count * plane->size;
    const bool is_short = row_bytes <= CACHED_BYTES && 16 % plane->size == 0;
    for (size_t done = is_short ? repeat_16(to, pattern, row_bytes) : pattern; done < row_bytes;) {
      const size_t length = DLW_MIN(pattern, row_bytes - done);
      memcpy(to + done, to, length);
      done += length;
      if (pattern < CACHED_BYTES) pattern = done;
    }
  }
}
