/** @param {Uint8Array} bytes */
export function crc32(bytes: Uint8Array): number;
