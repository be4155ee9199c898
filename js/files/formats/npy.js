/** The .npy header: a signature, a version, a length, and a Python dict that describes one array. */
import { quote } from '../../errors.js';
import { LONE_NAME } from './format.js';
import { swapBytes } from './swap.js';

/** @import { Reader } from '../reader.js' */
/** @import { Entry, Format } from './format.js' */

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

/**
 * NumPy's one-letter names for C's types. `l` and `p` are as on 64-bit Linux: a file that meant fewer
 * bits shows as truncated.
 * @type {Record<string, string | undefined>}
 */
// prettier-ignore
const LETTERS = {
  '?': 'b1', b: 'i1', h: 'i2', i: 'i4', l: 'i8', q: 'i8', p: 'i8', e: 'f2', f: 'f4', d: 'f8',
  B: 'u1', H: 'u2', I: 'u4', L: 'u8', Q: 'u8', P: 'u8', F: 'c8', D: 'c16',
};
/** As DLPack counts them. */
const MAX_LANES = 65535;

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
 * @param {Reader} reader
 * @param {unknown} descr
 */
function toDType(reader, descr) {
  /** @param {string} what */
  const unsupported = (what) => {
    const problem = `holds ${what}, for which there is no dtype`;
    const error = reader.unsupported(`${problem}: save a numeric array`);
    return Object.assign(error, { reason: `it ${problem}` });
  };
  if (Array.isArray(descr)) throw unsupported('records');
  const [, order, type = ''] = (typeof descr === 'string' && /^([<>|=]?)(.*)$/.exec(descr)) || [];
  const dtype =
    NPY_DTYPES.get(LETTERS[type] ?? type) ?? [...NPY_DTYPES.values()].find((name) => name === type);
  if (dtype) return { dtype, isBigEndian: order === '>' };
  // Plain bytes, which is how NumPy saves a dtype that is not its own, such as bfloat16.
  const lanes = Number(/^V(\d+)$/.exec(type)?.[1]);
  if (lanes > 0 && lanes <= MAX_LANES) return { dtype: lanes > 1 ? `uint8x${lanes}` : 'uint8' };
  if (!/^[a-z]\d*(\[\w+\])?$/i.test(type)) {
    throw reader.malformed(`has the bad descr ${quote(descr)}`);
  }
  throw unsupported(`${OTHER_KINDS[type[0]] ?? 'elements'} (${quote(descr)})`);
}

/** @param {Reader} reader */
function isNpy(reader) {
  return reader.signature.startsWith(NPY_SIGNATURE);
}

/**
 * An array that has no dtype here is `DLW_UNSUPPORTED`, with a `reason` for `skipped`.
 * @param {Reader} reader
 * @param {string} [name]
 * @returns {Promise<Entry>}
 */
export async function readNpyEntry(reader, name) {
  if (!isNpy(reader)) {
    throw reader.wrongKind('a NumPy .npy file', 'its signature is missing');
  }
  const [major, minor] = await reader.take(6, 8);
  if (major < 1 || major > 3 || minor !== 0) {
    throw reader.malformed(`has the unknown .npy version ${major}.${minor}`);
  }
  const textStart = major === 1 ? 10 : 12;
  const length = (await reader.take(8, textStart)).reduceRight((sum, byte) => sum * 256 + byte, 0);
  if (length > MAX_HEADER_BYTES) {
    throw reader.malformed(`has a header of ${length} bytes, and the limit is ${MAX_HEADER_BYTES}`);
  }
  const start = textStart + length;
  // Only the field names of records, which are refused, may be other than ASCII.
  const text = new TextDecoder().decode(await reader.take(textStart, start));

  let fields;
  try {
    fields = Object(parsePython(text));
  } catch (cause) {
    throw reader.malformed(`has a header that is no Python dict: ${quote(text.trim())}`, { cause });
  }
  const { descr, fortran_order: isFortran, shape } = fields;
  if (
    String(Object.keys(fields).sort()) !== 'descr,fortran_order,shape' ||
    typeof isFortran !== 'boolean'
  ) {
    throw reader.malformed(
      `has a header without just descr, fortran_order and shape: ${quote(text.trim())}`,
    );
  }
  const { dtype, isBigEndian } = toDType(reader, descr);
  const rowMajor = reader.describe(name, shape, dtype);
  const meta = isFortran
    ? reader.describe(name, [...shape].reverse(), dtype).transpose()
    : rowMajor;
  if (!Number.isSafeInteger(start + meta.nbytes)) {
    throw reader.malformed(`describes ${meta.nbytes} bytes, which no file has`);
  }
  await reader.requireSize(start + meta.nbytes, true); // np.save can append further arrays
  return { meta, source: reader.source, start, adjust: isBigEndian ? swapBytes : undefined };
}

/** @type {Format} */
export const NPY = {
  name: 'npy',
  matches: isNpy,
  async read(reader) {
    const entry = await readNpyEntry(reader);
    entry.refusesRows = !entry.meta.isContiguous();
    return { entries: new Map([[LONE_NAME, entry]]), metadata: {} };
  },
};
