/** Reading the bytes that a pickle holds. Python 2 has them as strings. */
import { failure } from '../../../errors.js';
import { decodedSource } from '../decoded.js';
import { spansSource } from '../spans.js';
import { Bytes, MAX_HELD_BYTES } from './values.js';

/** @import { Place } from '../format.js' */
/** @import { Decoder } from '../spans.js' */

/** Of UTF-8, for a character of a JS string. */
const MOST_BYTES_PER_CHARACTER = 3;

/** @param {string} latin1 */
function fromLatin1(latin1) {
  const bytes = new Uint8Array(latin1.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = latin1.charCodeAt(i);
  return bytes;
}

/**
 * The bytes of a value, if they are few.
 * @param {unknown} value
 */
export function heldBytes(value) {
  if (value instanceof Bytes && typeof value.content === 'string') return fromLatin1(value.content);
  const isShort = typeof value === 'string' && value.length <= MAX_HELD_BYTES;
  return isShort ? new TextEncoder().encode(value) : undefined;
}

/**
 * From the UTF-8 of characters below 256 to their numbers.
 * @param {string} label
 * @returns {Decoder}
 */
function latin1Decoder(label) {
  /** The first byte of a character of two, or 0. */
  let pending = 0;
  return (bytes) => {
    const out = new Uint8Array(bytes.length);
    let length = 0;
    let lead = pending;
    for (let i = 0; i < bytes.length; i++) {
      const byte = bytes[i];
      if (lead === 0 && byte < 0x80) out[length++] = byte;
      else if (lead === 0 && (byte === 0xc2 || byte === 0xc3)) lead = byte;
      else if (lead !== 0 && byte >> 6 === 0b10) {
        out[length++] = (lead << 6) | (byte & 0x3f);
        lead = 0;
      } else throw failure('DLW_FORMAT', `${label} is damaged: its bytes are not Latin-1`);
    }
    pending = lead;
    return out.subarray(0, length);
  };
}

/**
 * @param {unknown} value
 * @param {number} nbytes
 * @param {string} label
 * @returns {Place | undefined} Nothing, unless the value can be so many bytes.
 */
export function placeOfBytes(value, nbytes, label) {
  /** @type {(getBytes: () => Uint8Array) => Place} */
  const held = (getBytes) => ({
    source: decodedSource(label, nbytes, (emit) => emit(getBytes(), 0)),
    start: 0,
  });
  if (typeof value === 'string') {
    const fits = nbytes >= value.length && nbytes <= MOST_BYTES_PER_CHARACTER * value.length;
    return fits ? held(() => new TextEncoder().encode(value)) : undefined;
  }
  if (!(value instanceof Bytes)) return undefined;
  const { content } = value;
  if (typeof content === 'string') {
    return content.length === nbytes ? held(() => fromLatin1(content)) : undefined;
  }
  const { source, span, isUtf8 } = content;
  const length = span.end - span.start;
  if (length < nbytes || length > (isUtf8 ? 2 : 1) * nbytes) return undefined;
  if (!isUtf8) return { source, start: span.start };
  return {
    source: spansSource(label, nbytes, source, [span], () => latin1Decoder(label)),
    start: 0,
  };
}
