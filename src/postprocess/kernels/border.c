#include "border.h"

/// Directions count anticlockwise from the east, in eighths of a turn.
enum { EAST = 0, WEST = 4, HALF_TURN = 4, DIRECTIONS = 8 };

static const int8_t STEP_X[DIRECTIONS] = {1, 1, 0, -1, -1, -1, 0, 1};
static const int8_t STEP_Y[DIRECTIONS] = {0, -1, -1, -1, 0, 1, 1, 1};

/// Pixels x - 1, x and x + 1 of a row, as bits 0 to 2.
DLW_TEMPLATE uint32_t three_pixels(const uint8_t* row, uint32_t x) {
  uint16_t bits;
  memcpy(&bits, row + (x + 7) / 8 - 1, sizeof bits);
  return (uint32_t)bits >> (x + 7) % 8 & 7;
}

/// A bit for each direction in which a pixel has a set neighbour, and the same again above those.
DLW_TEMPLATE uint32_t neighbours_of(const dlw_bitmap* bitmap, dlw_pixel pixel) {
  static const uint8_t REVERSED[] = {0, 4, 2, 6, 1, 5, 3, 7};
  const uint8_t* row = (const uint8_t*)dlw_bitmap_row(bitmap, pixel.y);
  const size_t pitch = bitmap->pitch * sizeof(uint64_t);
  const uint32_t x = (uint32_t)pixel.x;
  const uint32_t above = REVERSED[three_pixels(row - pitch, x)];
  const uint32_t beside = three_pixels(row, x);
  const uint32_t below = three_pixels(row + pitch, x);
  return (beside >> 2 | above << 1 | (beside & 1) << WEST | below << (WEST + 1)) * 0x101;
}

/// Sets the edges of a pixel that lie in the `directions`, which has a bit for each.
DLW_TEMPLATE void mark_edges(const dlw_bitmap* passed, dlw_pixel pixel, uint32_t directions) {
  uint8_t* row = (uint8_t*)dlw_bitmap_row(passed, pixel.y);
  const uint32_t x = (uint32_t)pixel.x;
  if (directions >> WEST & 1) row[x / 8] |= (uint8_t)(1 << x % 8);
  if (directions >> EAST & 1) row[(x + 1) / 8] |= (uint8_t)(1 << (x + 1) % 8);
}

size_t dlw_border_follow(const dlw_bitmap* bitmap, const dlw_bitmap* passed, dlw_pixel start,
                         bool is_hole, dlw_pixel* out, size_t room) {
  const dlw_bitmap pixels = *bitmap, edges = *passed;
  const uint32_t around = neighbours_of(&pixels, start);
  if (around == 0) {
    mark_edges(&edges, start, 1 << EAST | 1 << WEST);
    if (room > 0) *out = start;
    return 1;
  }
  // The border comes from the first neighbour that lies clockwise from the clear one.
  uint32_t closing = is_hole ? EAST : WEST;
  while ((around >> closing & 1) == 0) closing = (closing + DIRECTIONS - 1) % DIRECTIONS;

  size_t count = 0;
  dlw_pixel at = start;
  uint32_t back = closing;
  do {
    const uint32_t skipped = (uint32_t)__builtin_ctz(neighbours_of(&pixels, at) >> (back + 1));
    const uint32_t swept = ((1U << skipped) - 1) << (back + 1);
    const uint32_t forth = (back + 1 + skipped) % DIRECTIONS;
    mark_edges(&edges, at, swept | swept >> DIRECTIONS);
    if (count < room) out[count] = at;
    count += forth != (back ^ HALF_TURN);
    at.x += STEP_X[forth];
    at.y += STEP_Y[forth];
    back = forth ^ HALF_TURN;
  } while (at.x != start.x || at.y != start.y || back != closing);
  return count;
}
