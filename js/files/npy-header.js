/** The .npy header: a signature, a version, a length, and a Python dict that describes one array. */
import { failure, quote } from '../errors.js';
import { describe } from './entry.js';

/** @import { Entry } from './entry.js' */
/** @import { Head } from './head.js' */

export const NPY_SIGNATURE = '\x93NUMPY';
const MAX_HEADER_BYTES = 10_000;

/** By NumPy's kind and size in bytes. */
export const NPY_DTYPES = new Map([
  ['b1', 'bool'],
  ['i1', 'int8'],
  ['i2', 'int16'],
  ['i4', 'int32'],
  ['i8', 'int64'],
  ['u1', 'uint8'],
  ['u2', 'uint16'],
  ['u4', 'uint32'],
  ['u8', 'uint64'],
  ['f2', 'float16'],
  ['f4', 'float32'],
  ['f8', 'float64'],
  ['c8', 'complex64'],
  ['c16', 'complex128'],
]);

/** @type {Record<string, string | undefined>} */
const OTHER_KINDS = {
  O: 'Python objects',
  S: 'strings',
  U: 'strings',
  a: 'strings',
  V: 'raw records',
  M: 'dates',
  m: 'durations',
};
/** @type {Record<string, string | undefined>} */
const PYTHON_TO_JSON = { '(': '[', ')': ']', True: 'true', False: 'false', None: 'null' };

/**
 * Reads the literals that writers use, by respelling them as JSON.
 * @param {string} text
 * @returns {unknown}
 */
function parsePython(text) {
  const token =
    /u?'((?:[^'\\]|\\.)*)'|u?"((?:[^"\\]|\\.)*)"|(\d)L|,(?=\s*[)\]}])|[()]|True|False|None/g;
  return JSON.parse(
    text.replace(token, (match, single, double, digit) => {
      const string = single ?? double;
      return string === undefined ? (digit ?? PYTHON_TO_JSON[match] ?? '') : JSON.stringify(string);
    }),
  );
}

/**
 * @param {Head} head
 * @param {unknown} descr
 */
function toDType(head, descr) {
  /** @param {string} what */
  const unsupported = (what) =>
    failure(
      'DLW_UNSUPPORTED',
      `${head.source.label} holds ${what}, for which there is no dtype: save a numeric array`,
    );
  if (Array.isArray(descr)) throw unsupported('records');
  const [, order, type] = (typeof descr === 'string' && /^([<>|=]?)(.*)$/.exec(descr)) || [];
  const dtype =
    NPY_DTYPES.get(type === '?' ? 'b1' : type) ??
    [...NPY_DTYPES.values()].find((name) => name === type);
  if (dtype) return { dtype, isBigEndian: order === '>' };
  if (!/^[a-z]\d*(\[\w+\])?$/i.test(type ?? '')) {
    throw head.malformed(`has the bad descr ${quote(descr)}`);
  }
  throw unsupported(`${OTHER_KINDS[type[0]] ?? 'elements'} (${quote(descr)})`);
}

/**
 * @param {Head} head
 * @returns {Promise<Entry>}
 */
export async function readNpyHeader(head) {
  if (!head.signature.startsWith(NPY_SIGNATURE)) {
    throw head.stranger('a NumPy .npy file', 'its signature is missing');
  }
  const [major, minor] = await head.take(6, 8);
  if (major < 1 || major > 3 || minor !== 0) {
    throw head.malformed(`has the unknown .npy version ${major}.${minor}`);
  }
  const textStart = major === 1 ? 10 : 12;
  const length = (await head.take(8, textStart)).reduceRight((sum, byte) => sum * 256 + byte, 0);
  if (length > MAX_HEADER_BYTES) {
    throw head.malformed(`has a header of ${length} bytes, and the limit is ${MAX_HEADER_BYTES}`);
  }
  const start = textStart + length;
  // Only the field names of records, which are refused, may be other than ASCII.
  const text = new TextDecoder().decode(await head.take(textStart, start));

  let fields;
  try {
    fields = Object(parsePython(text));
  } catch (cause) {
    throw head.malformed(`has a header that is no Python dict: ${quote(text.trim())}`, { cause });
  }
  const { descr, fortran_order: isFortran, shape } = fields;
  if (
    String(Object.keys(fields).sort()) !== 'descr,fortran_order,shape' ||
    typeof isFortran !== 'boolean'
  ) {
    throw head.malformed(
      `has a header without just descr, fortran_order and shape: ${quote(text.trim())}`,
    );
  }
  const { dtype, isBigEndian } = toDType(head, descr);
  const rowMajor = describe(head, undefined, shape, dtype);
  const meta = isFortran
    ? describe(head, undefined, [...shape].reverse(), dtype).transpose()
    : rowMajor;
  if (!Number.isSafeInteger(start + meta.nbytes)) {
    throw head.malformed(`describes ${meta.nbytes} bytes, which no file has`);
  }
  await head.requireSize(start + meta.nbytes, true); // np.save can append further arrays
  return { meta, source: head.source, start, isBigEndian, isFortran };
}
