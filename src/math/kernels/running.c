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
