#include "running.h"

DLW_TEMPLATE dlw_total add(dlw_total a, dlw_total b, bool is_real) {
  return is_real ? (dlw_total){.real = a.real + b.real}
                 : (dlw_total){.integer = a.integer + b.integer};
}

/// With one column, its total stays in a register.
DLW_TEMPLATE void add_down(dlw_running_sums* sums, const dlw_total* in, dlw_total* out,
                           size_t count, bool is_real) {
  for (size_t i = 0; i < count;) {
    const size_t length = DLW_MIN(count - i, sums->rows - sums->row);
    dlw_total total = sums->row == 0 ? (dlw_total){0} : *sums->totals;
    for (const size_t end = i + length; i < end; i++) out[i] = total = add(total, in[i], is_real);
    *sums->totals = total;
    sums->row = sums->row + length == sums->rows ? 0 : sums->row + length;
  }
}

DLW_TEMPLATE void add_across(dlw_running_sums* sums, const dlw_total* in, dlw_total* out,
                             size_t count, bool is_real) {
  for (size_t i = 0; i < count;) {
    const size_t length = DLW_MIN(count - i, sums->columns - sums->column);
    const bool is_first = sums->row == 0;
    dlw_total* total = sums->totals + sums->column;
    for (const size_t end = i + length; i < end; i++, total++)
      out[i] = *total = add(is_first ? (dlw_total){0} : *total, in[i], is_real);
    sums->column += length;
    if (sums->column < sums->columns) continue;
    sums->column = 0;
    if (++sums->row == sums->rows) sums->row = 0;
  }
}

void dlw_running_sums_add(dlw_running_sums* sums, const dlw_total* in, dlw_total* out,
                          size_t count) {
  if (sums->columns == 1 && sums->is_real) {
    add_down(sums, in, out, count, true);
  } else if (sums->columns == 1) {
    add_down(sums, in, out, count, false);
  } else if (sums->is_real) {
    add_across(sums, in, out, count, true);
  } else {
    add_across(sums, in, out, count, false);
  }
}

enum { WORD_BYTES = sizeof(uint64_t) };

/// The top bit of each byte that is not 0, among those from `at` on that fit a word.
DLW_TEMPLATE uint64_t marks_at(const uint8_t* flags, size_t at, size_t count) {
  const uint64_t low_bits = UINT64_C(0x7f7f7f7f7f7f7f7f);
  uint64_t word = 0;
  if (count - at >= WORD_BYTES) {
    memcpy(&word, flags + at, WORD_BYTES);
  } else {
    for (size_t i = count; i-- > at;) word = word << 8 | flags[i];
  }
  return (((word & low_bits) + low_bits) | word) & ~low_bits;
}

size_t dlw_flags_count(const uint8_t* flags, size_t count) {
  size_t found = 0;
  for (size_t at = 0; at < count; at += WORD_BYTES)
    found += (size_t)__builtin_popcountll(marks_at(flags, at, count));
  return found;
}

size_t dlw_flags_find(const uint8_t* flags, size_t count, uint32_t* out) {
  size_t found = 0;
  for (size_t at = 0; at < count; at += WORD_BYTES) {
    for (uint64_t marks = marks_at(flags, at, count); marks != 0; marks &= marks - 1)
      out[found++] = (uint32_t)at + (uint32_t)__builtin_ctzll(marks) / 8;
  }
  return found;
}
