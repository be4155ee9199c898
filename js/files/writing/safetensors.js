/** Writing safetensors. */
import { failure, quote } from '../../errors.js';
import { dtypeInfo } from '../../runtime/dtype.js';
import { MAX_JSON_BYTES } from '../formats/json.js';
import { endsInsideByte, METADATA_KEY, SAFETENSORS_DTYPES } from '../formats/safetensors.js';
import { assemble, codeOf, toEntries, toText } from './parts.js';

/** @import { Tensor } from '../../tensor/tensor.js' */

/**
 * The format's name for a tensor's dtype. It refuses what the format cannot hold.
 * @param {string} name
 * @param {Tensor} tensor
 */
export function safetensorsCode(name, tensor) {
  if (name === METADATA_KEY) {
    throw failure('DLW_INVALID', `a tensor cannot be named ${METADATA_KEY}`);
  }
  const dtype = codeOf(tensor, quote(name), 'safetensors', SAFETENSORS_DTYPES);
  if (endsInsideByte(tensor)) {
    throw failure(
      'DLW_UNSUPPORTED',
      `${quote(name)} has ${tensor.numel()} elements of ${tensor.dtype}, which end inside a byte: pad it`,
    );
  }
  return dtype;
}

/**
 * @param {unknown} tensors Meta tensors will do.
 * @param {unknown} metadata
 * @returns {{header: Uint8Array<ArrayBuffer>, items: {name: string, tensor: Tensor}[]}} The items are in the order of their data.
 */
export function safetensorsHeader(tensors, metadata) {
  const items = toEntries(tensors, 'tensors').map(([name, value]) => {
    const tensor = /** @type {Tensor} */ (value);
    const dtype = safetensorsCode(name, tensor);
    return { name, tensor, dtype, itemsize: dtypeInfo(tensor.dtype).itemsize };
  });
  items.sort((a, b) => b.itemsize - a.itemsize); // which aligns every tensor to its elements

  const strings = toEntries(metadata ?? {}, 'metadata').map(([key, value]) => [
    key,
    toText(value, `the metadata ${quote(key)}`),
  ]);
  /** @type {Record<string, unknown>} With no prototype, so that any name is a plain key. */
  const fields = Object.create(null);
  if (strings.length > 0) fields[METADATA_KEY] = Object.fromEntries(strings);
  let end = 0;
  for (const { name, tensor, dtype } of items) {
    fields[name] = { dtype, shape: tensor.shape, data_offsets: [end, (end += tensor.nbytes)] };
  }
  const json = new TextEncoder().encode(JSON.stringify(fields));
  const length = Math.ceil(json.length / 8) * 8;
  if (length > MAX_JSON_BYTES) {
    throw failure(
      'DLW_OVERFLOW',
      `the header would take ${length} bytes, and readers allow ${MAX_JSON_BYTES}`,
    );
  }
  const header = new Uint8Array(8 + length).fill(0x20);
  new DataView(header.buffer).setBigUint64(0, BigInt(length), true);
  header.set(json, 8);
  return { header, items };
}

/**
 * A safetensors file. Any view is written by value.
 * @param {Map<string, Tensor> | Record<string, Tensor>} tensors
 * @param {Record<string, string>} [metadata]
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function encodeSafetensors(tensors, metadata) {
  const { header, items } = safetensorsHeader(tensors, metadata);
  return assemble([header, ...items.map(({ tensor }) => tensor)]);
}
