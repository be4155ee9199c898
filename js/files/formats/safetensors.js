/** The safetensors header: 8 bytes of length, and JSON that places each tensor in what follows. */
import { isObject } from '../../arguments.js';
import { quote } from '../../errors.js';
import { packingOf } from '../reading/layout.js';
import { SAFETENSORS_START } from './file-kinds.js';
import { MAX_JSON_BYTES, parseObject } from './json.js';

/** @import { Tensor } from '../../tensor/tensor.js' */
/** @import { Reader } from '../reader.js' */
/** @import { Contents, Format } from './format.js' */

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
  return tensor.numel() % packingOf(tensor.dtype).size !== 0;
}

/**
 * @param {Reader} reader
 * @param {unknown} metadata
 */
function toMetadata(reader, metadata) {
  if (isObject(metadata) && Object.values(metadata).every((value) => typeof value === 'string')) {
    return /** @type {Record<string, string>} */ (metadata);
  }
  throw reader.malformed(`has a ${METADATA_KEY} that is not an object of strings`);
}

/**
 * @param {Reader} reader
 * @param {string} name
 * @param {unknown} fields
 * @param {number} dataStart
 */
function toEntry(reader, name, fields, dataStart) {
  const { dtype: code, shape, data_offsets: offsets } = Object(fields);
  if (typeof code !== 'string' || !Array.isArray(offsets) || offsets.length !== 2) {
    throw reader.malformed(`does not give ${quote(name)} a dtype and two data_offsets`);
  }
  const dtype = SAFETENSORS_DTYPES.get(code);
  if (!dtype) {
    throw reader.unsupported(`gives ${quote(name)} the unknown dtype ${quote(code)}`);
  }
  const meta = reader.describe(name, shape, dtype);
  if (endsInsideByte(meta)) {
    throw reader.malformed(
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
    throw reader.malformed(
      `gives ${quote(name)} the data_offsets ${quote(offsets)}, but ${code}${quote(shape)} takes ${meta.nbytes} bytes`,
    );
  }
  return { name, meta, source: reader.source, start: dataStart + begin, end: dataStart + end };
}

/**
 * @param {Reader} reader
 * @returns {Promise<Contents>} With the entries in the order of their data.
 */
async function readSafetensors(reader) {
  const expected = 'a safetensors file';
  if (!/^[^]{8}(\s*\{|\s*$)/.test(reader.signature)) {
    throw reader.wrongKind(expected, "it does not start with a length and '{'");
  }
  const { buffer, byteOffset } = await reader.take(0, 8);
  const length = new DataView(buffer, byteOffset).getBigUint64(0, true);
  if (length > MAX_JSON_BYTES) {
    const reason = `its header would take ${length} bytes, and the limit is ${MAX_JSON_BYTES}`;
    throw reader.wrongKind(expected, reason);
  }
  const dataStart = 8 + Number(length);
  const bytes = await reader.take(8, dataStart);
  const { text, object: header, members } = parseObject(reader, bytes, 'has a bad header');

  const metadata = toMetadata(reader, header[METADATA_KEY] ?? {});
  const names = Object.keys(header);
  const sorted = names
    .filter((name) => name !== METADATA_KEY)
    .map((name) => toEntry(reader, name, header[name], dataStart))
    .sort((a, b) => a.start - b.start || a.end - b.end);
  const places = text.match(/"data_offsets"\s*:\s*\[/g)?.length ?? 0;
  if (members > names.length || places > sorted.length) {
    throw reader.malformed('describes a tensor twice');
  }
  const entries = new Map();
  let position = dataStart;
  for (const entry of sorted) {
    if (entry.start !== position) {
      const problem = entry.start < position ? 'an overlap' : 'a gap';
      throw reader.malformed(
        `has ${problem} of ${Math.abs(entry.start - position)} bytes before ${quote(entry.name)}`,
      );
    }
    position = entry.end;
    entries.set(entry.name, entry);
  }
  await reader.requireSize(position, false);
  return { entries, metadata };
}

/** @type {Format} */
export const SAFETENSORS = {
  name: 'safetensors',
  matches: (reader) => SAFETENSORS_START.test(reader.signature),
  read: readSafetensors,
};
