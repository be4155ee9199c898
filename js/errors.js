/** Errors with a stable `code`, and safe ways to quote a user's values in them. */

const CLASSES = {
  DLW_INVALID: TypeError,
  DLW_RANGE: RangeError,
  DLW_OVERFLOW: RangeError,
  DLW_NO_MEMORY: RangeError,
  DLW_LAYOUT: Error,
  DLW_NO_DATA: Error,
  DLW_READ_ONLY: Error,
  DLW_UNSUPPORTED: Error,
  DLW_DISPOSED: Error,
  DLW_FORMAT: Error,
  DLW_IO: Error,
};

/** @typedef {keyof typeof CLASSES} ErrorCode */
/** @typedef {Error & {code: ErrorCode}} Failure */

/** @param {string} unit One UTF-16 code unit, to spell as in a JS string. */
export function escapeUnit(unit) {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/**
 * Spells out what a terminal would act on: controls, line breaks and changes of direction.
 * @param {string} text
 */
export function escapeControls(text) {
  return text.replace(/[\p{Cc}\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/gu, escapeUnit);
}

/**
 * @param {ErrorCode} code
 * @param {string} message
 * @param {ErrorOptions} [options]
 * @returns {Failure}
 */
export function failure(code, message, options) {
  return Object.assign(new CLASSES[code](escapeControls(message), options), { code });
}

/**
 * The built-in kind of a value, such as `Float32Array`. It holds across realms.
 * @param {unknown} value
 */
export function kindOf(value) {
  return Object.prototype.toString.call(value).slice(8, -1);
}

/**
 * A short spelling of any value, for a message.
 * @param {unknown} value
 * @returns {string}
 */
export function quote(value) {
  if (typeof value === 'string') {
    return `'${value.length > 200 ? `${value.slice(0, 200)}...` : value}'`;
  }
  if (typeof value === 'bigint') return `${value}n`;
  if (Array.isArray(value)) {
    const items = value.slice(0, 8).map((item) => (Array.isArray(item) ? '[...]' : quote(item)));
    return `[${items.join(', ')}${value.length > 8 ? ', ...' : ''}]`;
  }
  if (Object(value) !== value) return String(value);
  const kind = kindOf(value);
  return `${/^[AEIO]/.test(kind) ? 'an' : 'a'} ${kind}`;
}

/**
 * @param {string} name What the caller calls the argument.
 * @param {string} expected
 * @param {unknown} value
 */
export function invalid(name, expected, value) {
  return failure('DLW_INVALID', `${name} must be ${expected}, not ${quote(value)}`);
}
