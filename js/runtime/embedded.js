/**
 * WebAssembly modules as text, which scripts/embed.js writes. Base64 spells equal bytes in three ways,
 * which hides repeats from gzip and costs a bundle 11 kB. Here a byte has one spelling: one digit if it
 * is common, and otherwise a prefix and a digit.
 */
import { COMMON_BYTES } from '../generated/alphabet.js';

/** The digits are the characters from '#' to '~'. */
export const FIRST_DIGIT = 35;
/** The prefixes are ' ' and '!'. They add one and two times the number of digits to a rank. */
export const FIRST_PREFIX = 32;

/** The 256 bytes, with the common ones first. There are as many of those as there are digits. */
export function bytesByRank() {
  return [...new Set([...COMMON_BYTES, ...Array(256).keys()])];
}

/** @param {{text: string}} embedded */
export function compile({ text }) {
  const byRank = bytesByRank();
  const bytes = new Uint8Array(text.length);
  let length = 0;
  let skipped = 0;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code < FIRST_DIGIT) {
      skipped = (code - FIRST_PREFIX + 1) * COMMON_BYTES.length;
    } else {
      bytes[length++] = byRank[skipped + code - FIRST_DIGIT];
      skipped = 0;
    }
  }
  return new WebAssembly.Module(bytes.subarray(0, length));
}
