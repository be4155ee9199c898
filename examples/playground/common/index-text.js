/** Reads slices and axes as they are typed in Python. */

/** @import { SliceSpec } from 'dlpack-wasm' */

/**
 * The parts between commas. Brackets around them and a comma after the last are allowed.
 * @param {string} text
 */
function split(text) {
  const inside = text.trim().replace(/^\[(.*)\]$|^\((.*)\)$/, '$1$2');
  const parts = inside.split(',').map((part) => part.trim());
  if (parts.at(-1) === '') parts.pop();
  if (parts.includes('')) throw new Error('there is nothing before one of the commas');
  return parts;
}

/** @param {string} text */
function toInteger(text) {
  if (/^[-+]?\d{1,15}$/.test(text)) return Number(text);
  throw new Error(`'${text}' is not an integer of up to 15 digits`);
}

/**
 * `2` gives 2, `1:3` gives [1, 3], and `:` gives null.
 * @param {string} text
 * @returns {SliceSpec}
 */
function toSpec(text) {
  if (!text.includes(':')) return toInteger(text);
  const bounds = text.split(':').map((part) => (part.trim() ? toInteger(part.trim()) : null));
  if (bounds.length > 3) throw new Error(`'${text}' has more than start:stop:step`);
  return bounds.every((bound) => bound === null) ? null : bounds;
}

/**
 * @param {string} text Such as `[..., 1::2]`.
 * @param {number} ndim How many axes there are, which `...` needs to know.
 */
export function parseSlice(text, ndim) {
  const parts = split(text);
  const given = parts.filter((part) => part !== '...').length;
  if (parts.length - given > 1) throw new Error('... can appear only once');
  if (given > ndim) throw new Error(`the tensor has ${ndim} axes, not ${given}`);
  return parts.flatMap((part) =>
    part === '...' ? Array.from({ length: ndim - given }, () => null) : [toSpec(part)],
  );
}

/** @param {string} text Such as `2, 0, 1`. */
export function parseAxes(text) {
  return split(text).map(toInteger);
}
