/** The safetensors header: 8 bytes of length, and JSON that places each tensor in what follows. */
import { isObject } from '../arguments.js';
import { failure, quote } from '../errors.js';
import { bitsIntoByte, describe } from './entry.js';

/** @import { Tensor } from '../tensor/tensor.js' */
/** @import { Entry } from './entry.js' */
/** @import { Head } from './head.js' */

/** @typedef {{entries: Map<string, Entry>, metadata: Record<string, string>}} Contents */

export const MAX_HEADER_BYTES = 100_000_000;
export const METADATA_KEY = '__metadata__';

/** @type {Map<unknown, string>} */
export const SAFETENSORS_DTYPES = new Map([
  ['BOOL', 'bool'],
  ['F4', 'float4_e2m1fn'],
  ['F6_E2M3', 'float6_e2m3fn'],
  ['F6_E3M2', 'float6_e3m2fn'],
  ['U8', 'uint8'],
  ['I8', 'int8'],
  ['F8_E5M2', 'float8_e5m2'],
  ['F8_E4M3', 'float8_e4m3fn'],
  ['F8_E8M0', 'float8_e8m0fnu'],
  ['F8_E4M3FNUZ', 'float8_e4m3fnuz'],
  ['F8_E5M2FNUZ', 'float8_e5m2fnuz'],
  ['I16', 'int16'],
  ['U16', 'uint16'],
  ['F16', 'float16'],
  ['BF16', 'bfloat16'],
  ['I32', 'int32'],
  ['U32', 'uint32'],
  ['F32', 'float32'],
  ['C64', 'complex64'],
  ['F64', 'float64'],
  ['I64', 'int64'],
  ['U64', 'uint64'],
]);

/**
 * The format has no such tensors.
 * @param {Tensor} tensor
 */
export function endsInsideByte(tensor) {
  return bitsIntoByte(tensor.numel(), tensor.dtype) !== 0;
}

/**
 * @param {Head} head
 * @param {Uint8Array} bytes
 * @param {string} problem What follows the file's name in an error.
 */
export function parseObject(head, bytes, problem) {
  let text;
  let object;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    object = /** @type {unknown} */ (JSON.parse(text));
  } catch (cause) {
    throw head.malformed(`${problem}: its JSON is malformed (${Object(cause).message})`, { cause });
  }
  if (isObject(object)) return { text, object };
  throw head.malformed(`${problem}: its JSON is ${quote(object)}, not an object`);
}

/**
 * @param {Head} head
 * @param {unknown} metadata
 */
function toMetadata(head, metadata) {
  if (isObject(metadata) && Object.values(metadata).every((value) => typeof value === 'string')) {
    return /** @type {Record<string, string>} */ (metadata);
  }
  throw head.malformed(`has a ${METADATA_KEY} that is not an object of strings`);
}

/**
 * @param {Head} head
 * @param {string} name
 * @param {unknown} fields
 * @param {number} dataStart
 */
function toEntry(head, name, fields, dataStart) {
  const { dtype: code, shape, data_offsets: offsets } = Object(fields);
  if (typeof code !== 'string' || !Array.isArray(offsets) || offsets.length !== 2) {
    throw head.malformed(`does not give ${quote(name)} a dtype and two data_offsets`);
  }
  const dtype = SAFETENSORS_DTYPES.get(code);
  if (!dtype) {
    throw failure(
      'DLW_UNSUPPORTED',
      `${head.source.label} gives ${quote(name)} the unknown dtype ${quote(code)}`,
    );
  }
  const meta = describe(head, name, shape, dtype);
  if (endsInsideByte(meta)) {
    throw head.malformed(
      `gives ${quote(name)} ${meta.numel()} elements of ${code}, which end inside a byte`,
    );
  }
  const begin = offsets[0];
  const end = offsets[1];
  if (
    !Number.isSafeInteger(begin) ||
    begin < 0 ||
    !Number.isSafeInteger(dataStart + begin + meta.nbytes) ||
    end !== begin + meta.nbytes
  ) {
    throw head.malformed(
      `gives ${quote(name)} the data_offsets ${quote(offsets)}, but ${code}${quote(shape)} takes ${meta.nbytes} bytes`,
    );
  }
  return { name, meta, source: head.source, start: dataStart + begin, end: dataStart + end };
}

/**
 * @param {Head} head
 * @returns {Promise<Contents>} With the entries in the order of their data.
 */
export async function readSafetensorsHeader(head) {
  const expected = 'a safetensors file';
  if (head.bytes.length < 8) {
    throw head.stranger(expected, `it has only ${head.bytes.length} bytes`);
  }
  const length = new DataView(head.bytes.buffer).getBigUint64(0, true);
  if (length > MAX_HEADER_BYTES) {
    throw head.stranger(
      expected,
      `its header would take ${length} bytes, and the limit is ${MAX_HEADER_BYTES}`,
    );
  }
  const dataStart = 8 + Number(length);
  if (!/^[^]{8}(\s*\{|\s*$)/.test(head.signature)) {
    throw head.stranger(expected, "its header does not start with '{'");
  }
  const { text, object: header } = parseObject(
    head,
    await head.take(8, dataStart),
    'has a bad header',
  );

  const metadata = toMetadata(head, header[METADATA_KEY] ?? {});
  const sorted = Object.keys(header)
    .filter((name) => name !== METADATA_KEY)
    .map((name) => toEntry(head, name, header[name], dataStart))
    .sort((a, b) => a.start - b.start || a.end - b.end);
  // The format forbids a repeated name, of which JSON.parse silently keeps the last.
  if ((text.match(/"data_offsets"\s*:\s*\[/g)?.length ?? 0) > sorted.length) {
    throw head.malformed('describes a tensor twice');
  }
  const entries = new Map();
  let position = dataStart;
  for (const entry of sorted) {
    if (entry.start !== position) {
      const problem = entry.start < position ? 'an overlap' : 'a gap';
      throw head.malformed(
        `has ${problem} of ${Math.abs(entry.start - position)} bytes before ${quote(entry.name)}`,
      );
    }
    position = entry.end;
    entries.set(entry.name, entry);
  }
  await head.requireSize(position, false);
  return { entries, metadata };
}
