#include "rectangle.h"

#include <math.h>

dlw_rectangle dlw_rectangle_make(dlw_point center, double width, double height, dlw_point along) {
  for (int turns = 0; turns < 4 && !(-along.x <= along.y && along.y < along.x); turns++) {
    along = (dlw_point){-along.y, along.x};
    const double other = width;
    width = height;
    height = other;
  }
  // Adding 0 turns -0 into 0.
  dlw_rectangle out = {
      {center.x + 0, center.y + 0}, width, height, atan(along.y / along.x) + 0, {{0}}};
  for (int i = 0; i < 4; i++) {
    const double across = i == 1 || i == 2 ? width / 2 : -width / 2;
    const double down = i >= 2 ? height / 2 : -height / 2;
    out.corners[i][0] = out.center[0] + across * along.x - down * along.y;
    out.corners[i][1] = out.center[1] + across * along.y + down * along.x;
  }
  return out;
}
