/** Compiles a module that scripts/embed.js wrote as text. */

/**
 * Base64 spells equal bytes in three ways, which hides repeats from gzip and costs a bundle 11 kB.
 * Here a byte has one spelling: a digit of base 92, after ' ' or '!' if it is 92 or 184 more.
 * @param {{text: string}} embedded
 */
export function compile({ text }) {
  const bytes = new TextEncoder().encode(text);
  let length = 0;
  for (let i = 0, end = bytes.length; i < end;) {
    const first = bytes[i++];
    bytes[length++] = first > 34 ? first - 35 : (first - 31) * 92 + bytes[i++] - 35;
  }
  return new WebAssembly.Module(bytes.subarray(0, length));
}
