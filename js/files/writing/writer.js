/** Writing a safetensors file that need not fit in memory. */
import { toOptions } from '../../arguments.js';
import { failure, quote } from '../../errors.js';
import { formatShape } from '../../tensor/format.js';
import { viewOf } from '../../tensor/tensor.js';
import { safetensorsHeader } from './safetensors.js';
import { TensorStream, toStreamWriter } from './stream.js';

/** @import { Tensor } from '../../tensor/tensor.js' */

/** @typedef {{metadata?: Record<string, string>}} WriterOptions */
/**
 * @typedef {object} SafetensorsWriter
 * @property {readonly string[]} names The order to write in.
 * @property {(name: string, tensor: Tensor) => Promise<void>} write A whole tensor, or its next rows.
 *   Do not change its values until this settles.
 * @property {() => Promise<void>} close Before all is written, it aborts and is `DLW_INVALID`.
 * @property {() => Promise<void>} abort Gives the file up. After `close` it does nothing.
 */

/**
 * How many rows `part` adds to `whole`. A scalar counts as one.
 * @param {string} name
 * @param {Tensor} whole
 * @param {number} rowsLeft
 * @param {Tensor} part
 */
function countRows(name, whole, rowsLeft, part) {
  viewOf(part, 'the tensor');
  const [rows = 1, ...rest] = part.shape;
  const isAlike = part.dtype === whole.dtype && part.ndim === whole.ndim;
  if (isAlike && rows <= rowsLeft && rest.every((size, i) => size === whole.shape[i + 1])) {
    return rows;
  }
  const [wanted, given] = [whole, part].map(({ dtype, shape }) => dtype + formatShape(shape));
  const left = whole.ndim > 0 ? `, with ${rowsLeft} rows left to write,` : ',';
  throw failure('DLW_INVALID', `${quote(name)} is ${wanted}${left} so ${given} does not fit`);
}

/**
 * Writes the header of a safetensors file, and gives the means to write its tensors.
 * @param {WritableStream | string | URL} sink A path is for Node. Its file appears only when whole.
 * @param {Map<string, Tensor> | Record<string, Tensor>} tensors Meta tensors will do.
 * @param {WriterOptions} [options]
 * @returns {Promise<SafetensorsWriter>}
 */
export async function createSafetensorsWriter(sink, tensors, options) {
  const { header, items } = safetensorsHeader(tensors, toOptions(options, ['metadata']).metadata);
  const stream = new TensorStream(await toStreamWriter(sink));
  await stream.writeBytes(header);
  let next = 0;
  let rowsWritten = 0;
  /** @type {Promise<void> | undefined} */
  let closing;
  /** @type {Error | undefined} */
  let aborted;

  /** @param {string} problem */
  const abort = (problem) => stream.abort((aborted ??= failure('DLW_INVALID', problem)));
  return {
    names: Object.freeze(items.map(({ name }) => name)),
    async write(name, part) {
      if (aborted) throw aborted;
      const item = items[next];
      if (!item || name !== item.name) {
        const turn = item ? `the next of names is ${quote(item.name)}` : 'all tensors are written';
        throw failure('DLW_INVALID', `cannot write ${quote(name)}: ${turn}`);
      }
      const [allRows = 1] = item.tensor.shape;
      const rows = countRows(name, item.tensor, allRows - rowsWritten, part);
      const written = stream.write(part);
      rowsWritten += rows;
      if (rowsWritten === allRows) [next, rowsWritten] = [next + 1, 0];
      return written;
    },
    async close() {
      if (next < items.length) {
        await abort(`the writer was closed before all of ${quote(items[next].name)} was written`);
      }
      if (aborted) throw aborted;
      return (closing ??= stream.close());
    },
    async abort() {
      if (!closing) await abort('the writer was aborted');
    },
  };
}
