/**
 * WebAssembly modules as text, which scripts/embed.js writes. Base64 spells equal bytes in three ways,
 * which hides repeats from gzip and costs a bundle 11 kB. Here a byte has one spelling: its rank as a
 * digit of base 92, after ' ' or '!' if it is 92 or 184 more than that.
 */

/** A bit for each of 92 bytes that are common in our modules. Another set would work, at a cost in size. */
const COMMON = 0xb0000300000101110300208100000021fafffe7a000000e704c1231fffffffffn;

/** The 256 bytes, with the common ones first. */
export function bytesByRank() {
  const isCommon = (/** @type {number} */ byte) => Number((COMMON >> BigInt(byte)) & 1n);
  const bytes = [...Array(256).keys()];
  return [...bytes.filter(isCommon), ...bytes.filter((byte) => !isCommon(byte))];
}

/** @param {{text: string}} embedded */
export function compile({ text }) {
  const byRank = bytesByRank();
  const bytes = new TextEncoder().encode(text);
  let length = 0;
  for (let i = 0, end = bytes.length; i < end;) {
    const first = bytes[i++];
    bytes[length++] = byRank[first > 34 ? first - 35 : (first - 31) * 92 + bytes[i++] - 35];
  }
  return new WebAssembly.Module(bytes.subarray(0, length));
}
