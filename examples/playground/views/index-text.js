/** Reads slices and axes as they are typed in Python. */

/** @import { SliceSpec } from 'dlpack-wasm' */

const NEW_AXIS = /^(None|(np\.|numpy\.)?newaxis)$/;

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
  if (/^[-+]?\d+$/.test(text)) throw new Error(`${text} is too large`);
  if (/^[-+]?\d+(\s+[-+]?\d+)+$/.test(text)) {
    throw new Error(`put commas between the numbers, as in ${text.split(/\s+/).join(', ')}`);
  }
  throw new Error(`'${text}' is not a whole number`);
}

/**
 * `2` gives 2, `1:3` gives [1, 3], and `:` gives null.
 * @param {string} text
 * @returns {SliceSpec}
 */
function toSpec(text) {
  if (!text.includes(':')) return toInteger(text);
  const parts = text.split(':').map((part) => part.trim());
  const bounds = parts.map((part) => (['', 'None'].includes(part) ? null : toInteger(part)));
  if (bounds.length > 3) throw new Error(`'${text}' has more than start:stop:step`);
  return bounds.every((bound) => bound === null) ? null : bounds;
}

/**
 * Gives the arguments for `slice`, and the axes of the result that `None` adds.
 * @param {string} text Such as `[..., None, 1::2]`.
 * @param {number} ndim How many axes there are, which `...` needs to know.
 */
export function parseSlice(text, ndim) {
  const parts = split(text);
  const given = parts.filter((part) => part !== '...' && !NEW_AXIS.test(part)).length;
  if (parts.filter((part) => part === '...').length > 1) {
    throw new Error('... can appear only once');
  }
  /** @type {SliceSpec[]} */
  const specs = [];
  /** @type {number[]} */
  const newAxes = [];
  if (given > ndim) throw new Error(`the tensor has ${ndim} axes, not ${given}`);
  for (const part of parts) {
    const kept = specs.filter((spec) => typeof spec !== 'number').length;
    if (NEW_AXIS.test(part)) newAxes.push(kept + newAxes.length);
    else if (part === '...') specs.push(...Array(ndim - given).fill(null));
    else specs.push(toSpec(part));
  }
  return { specs, newAxes };
}

/** @param {string} text Such as `2, 0, 1`. */
export function parseAxes(text) {
  return split(text).map(toInteger);
}
