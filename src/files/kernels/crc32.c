// CRC-32 is the remainder of a message, as a polynomial over bits, after division by a fixed one.
//
// That divisor also divides x^300 + x^155 + x^117 + x^89 + 1, and so its 64th power, which has the
// same five terms in units of 8 bytes. So the remainder stays the same when a byte is cleared and
// XORed into the four that lie 145, 183, 211 and 300 units later. Such folding needs only XORs of
// whole vectors, and leaves the last 300 units for a table.
#include "files/kernels/crc32.h"

#include <string.h>

#include "core/error.h"

#define POLYNOMIAL 0xedb88320U

typedef uint8_t vector __attribute__((vector_size(16)));

enum { UNIT_BYTES = 8, REACH_BYTES = 300 * UNIT_BYTES, BLOCK_BYTES = 16384 };
static const int DISTANCES[] = {145 * UNIT_BYTES, 183 * UNIT_BYTES, 211 * UNIT_BYTES, REACH_BYTES};

static void fetch(const dlw_bytes* bytes, int64_t offset, uint8_t* out, size_t nbytes) {
  if (bytes->data != NULL) {
    memcpy(out, (const uint8_t*)bytes->data + offset, nbytes);
  } else if (nbytes > 0) {
    bytes->read(bytes->context, offset, out, nbytes);
  }
}

static vector load(const uint8_t* from) {
  vector value;
  memcpy(&value, from, sizeof value);
  return value;
}

/// Gives each byte of `block` what the earlier ones pass on. REACH_BYTES of those precede it.
static void fold(uint8_t* block, size_t nbytes) {
  for (uint8_t* at = block; at < block + nbytes; at += sizeof(vector)) {
    const vector sum = load(at) ^ load(at - DISTANCES[0]) ^ load(at - DISTANCES[1]) ^
                       load(at - DISTANCES[2]) ^ load(at - DISTANCES[3]);
    memcpy(at, &sum, sizeof sum);
  }
}

/// As `fold`, for the last bytes, which pass nothing on.
static void fold_into_tail(uint8_t* tail) {
  for (size_t i = 0; i < sizeof DISTANCES / sizeof *DISTANCES; i++) {
    for (int at = 0; at < DISTANCES[i]; at += UNIT_BYTES) {
      uint64_t own, earlier;
      memcpy(&own, tail + at, sizeof own);
      memcpy(&earlier, tail + at - DISTANCES[i], sizeof earlier);
      own ^= earlier;
      memcpy(tail + at, &own, sizeof own);
    }
  }
}

/// Goes on from `remainder`, a byte at a time.
static uint32_t divide(uint32_t remainder, const uint8_t* bytes, size_t nbytes) {
  // A byte's remainder is the XOR of those of its bits.
  uint32_t table[256] = {0};
  uint32_t of_bit = POLYNOMIAL;
  for (unsigned bit = 128; bit > 0; bit /= 2) {
    for (unsigned rest = 0; rest < 256; rest += 2 * bit) table[rest + bit] = table[rest] ^ of_bit;
    of_bit = of_bit >> 1 ^ (of_bit & 1 ? POLYNOMIAL : 0);
  }
  for (size_t i = 0; i < nbytes; i++) {
    remainder = table[(remainder ^ bytes[i]) & 255] ^ remainder >> 8;
  }
  return remainder;
}

dlw_status dlw_crc32(dlw_bytes bytes, uint32_t before, uint32_t* out, dlw_error* error) {
  if (bytes.nbytes < 0) return DLW_FAIL(error, DLW_INVALID, "the count of bytes is negative");
  if (bytes.nbytes > 0 && bytes.data == NULL && bytes.read == NULL) {
    return DLW_FAIL(error, DLW_INVALID, "the bytes have neither data nor a way to read them");
  }
  _Alignas(vector) uint8_t window[REACH_BYTES + BLOCK_BYTES];
  uint8_t* const block = window + REACH_BYTES;
  const int64_t spare = bytes.nbytes > REACH_BYTES ? bytes.nbytes - REACH_BYTES : 0;
  const int64_t folded = spare - spare % (int64_t)sizeof(vector);
  uint32_t remainder = ~before;
  memset(window, 0, REACH_BYTES);
  for (int64_t at = 0; at < folded; at += BLOCK_BYTES) {
    const size_t nbytes = (size_t)(folded - at < BLOCK_BYTES ? folded - at : BLOCK_BYTES);
    fetch(&bytes, at, block, nbytes);
    // To start from a remainder is to XOR it into the first four bytes.
    for (uint8_t* first = block; remainder != 0; remainder >>= 8) *first++ ^= (uint8_t)remainder;
    fold(block, nbytes);
    memmove(window, window + nbytes, REACH_BYTES);
  }
  const size_t tail_bytes = (size_t)(bytes.nbytes - folded);
  fetch(&bytes, folded, block, tail_bytes);
  if (folded > 0) fold_into_tail(block);
  *out = ~divide(remainder, block, tail_bytes);
  return DLW_OK;
}
