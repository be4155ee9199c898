#include "sine.h"

#include <math.h>
#include <stddef.h>

double dlw_sin_pi(double x) {
  // From each term of Taylor's series to the next, the last first.
  static const double RATIOS[] = {
      1.0 / (20 * 21), 1.0 / (18 * 19), 1.0 / (16 * 17), 1.0 / (14 * 15), 1.0 / (12 * 13),
      1.0 / (10 * 11), 1.0 / (8 * 9),   1.0 / (6 * 7),   1.0 / (4 * 5),   1.0 / (2 * 3)};
  const double half_turns = rint(x);
  const double angle = DLW_PI * (x - half_turns);
  double series = 1;
  for (size_t i = 0; i < sizeof RATIOS / sizeof *RATIOS; i++) {
    series = 1 - angle * angle * RATIOS[i] * series;
  }
  const double sign = half_turns == 2 * rint(half_turns / 2) ? 1 : -1;
  return sign * angle * series;
}
