#include "claims.h"

#include "kernels/vector.h"

size_t dlw_claims_weigh(float* values, size_t count, float weight, float bar) {
  const dlw_floats bars = dlw_floats_repeat(bar);
  dlw_ints counts = {0};
  size_t i = 0;
  for (; i + DLW_LANES <= count; i += DLW_LANES) {
    const dlw_floats products = dlw_floats_load(values, i) * weight;
    dlw_floats_store(values, i, products);
    counts -= products >= bars;
  }
  size_t total = 0;
  for (int lane = 0; lane < DLW_LANES; lane++) total += (size_t)counts[lane];
  for (; i < count; i++) {
    values[i] *= weight;
    total += values[i] >= bar;
  }
  return total;
}

void dlw_claims_cede(float* values, size_t count, const int32_t* winners, int32_t own,
                     float ceiling) {
  const dlw_floats ceilings = dlw_floats_repeat(ceiling);
  size_t i = 0;
  for (; i + DLW_LANES <= count; i += DLW_LANES) {
    const dlw_floats lanes = dlw_floats_load(values, i);
    const dlw_ints is_won = (dlw_ints)dlw_floats_load(winners, i) == own;
    dlw_floats_store(values, i, dlw_floats_choose(is_won, lanes, dlw_floats_min(lanes, ceilings)));
  }
  for (; i < count; i++) {
    if (winners[i] != own && values[i] > ceiling) values[i] = ceiling;
  }
}
