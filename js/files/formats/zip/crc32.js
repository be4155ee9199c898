/** The checksum of zip. */
import * as c from '../../../generated/files/crc32.js';

/**
 * @param {Uint8Array} bytes
 * @param {number} [before] The checksum of the bytes before them.
 */
export function crc32(bytes, before = 0) {
  return c.crc32({ bytes, before }).crc;
}
