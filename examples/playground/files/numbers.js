/** A file's numbers as text, with neither too many digits nor too few. */
import { formatNumber } from '../common/format.js';

const FLOAT32_DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/**
 * The shortest text that reads back as the same value. JavaScript's own is that for a float64, so
 * it shows the float32 nearest to 0.00001 as 0.000009999999747378752.
 * @param {number | bigint} value
 */
export function shortest(value) {
  if (typeof value === 'bigint' || Number.isSafeInteger(value)) return String(value);
  const rounded = FLOAT32_DIGITS.map((digits) => Number(value.toPrecision(digits)));
  return String(rounded.find((candidate) => Math.fround(candidate) === value) ?? value);
}

/**
 * How to write the values of a range: rounded, unless that would hide how they differ.
 * @param {number | bigint} min
 * @param {number | bigint} max
 */
export function formatterFor(min, max) {
  const isNarrow = Number(max) - Number(min) < Math.abs(Number(max)) / 100;
  return isNarrow ? shortest : formatNumber;
}
