/**
 * @param {Uint8Array} bytes
 * @param {number} [before] The checksum of the bytes before them.
 */
export function crc32(bytes: Uint8Array, before?: number): number;
