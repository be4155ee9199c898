/** Comparing decoded images. */
import assert from 'node:assert/strict';

export function assertPixels(name, actual, expected, tolerance = 0) {
  const sizeOf = ({ width, height, data }) => `${name}: ${width}x${height}, ${data.length} values`;
  assert.equal(sizeOf(actual), sizeOf(expected));
  const at = expected.data.findIndex(
    (value, i) => !(Math.abs(actual.data[i] - value) <= tolerance),
  );
  assert.equal(at, -1, `${name}: value ${at} is ${actual.data[at]}, not ${expected.data[at]}`);
}

/** One red pixel, in base64. */
export const RED_BMP =
  'Qk06AAAAAAAAADYAAAAoAAAAAQAAAAEAAAABABgAAAAAAAQAAADEDgAAxA4AAAAAAAAAAAAAAAD/AA==';

/** The shares of red and blue in luma, from ITU-R BT.709, BT.601 and BT.2020. */
export const LUMA_SHARES = {
  bt709: [0.2126, 0.0722],
  bt470bg: [0.299, 0.114],
  smpte170m: [0.299, 0.114],
  'bt2020-ncl': [0.2627, 0.0593],
};
