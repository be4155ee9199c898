#include "row_sums.h"

#include <math.h>

void dlw_row_accumulate(double* values, size_t count, double bar, uint8_t* flags) {
  double sum = 0;
  for (size_t i = 0; i < count; i++) {
    flags[i] = values[i] > bar;
    if (fabs(values[i]) < INFINITY) sum += values[i];
    values[i] = sum;
  }
}
