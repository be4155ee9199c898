/** Puts the elements of tensors into a stream, a little at a time. */
import { failure, invalid } from '../../errors.js';
import { outsideScope, retain } from '../../runtime/ownership.js';
import { requireData } from '../../runtime/measures.js';
import { concat } from '../../tensor/operations.js';
import { scope } from '../../tensor/scope.js';
import { viewOf, wrap } from '../../tensor/tensor.js';
import { packingOf } from '../reading/layout.js';
import { isUrl } from '../sources/location.js';
import { slabsOf } from './slabs.js';

/** @import { Tensor } from '../../tensor/tensor.js' */

const CHUNK_BYTES = 2 ** 20;

/**
 * @param {unknown} sink
 * @returns {Promise<WritableStreamDefaultWriter<Uint8Array>>}
 */
export async function toStreamWriter(sink) {
  if (typeof sink === 'string' && isUrl(sink)) {
    throw failure(
      'DLW_INVALID',
      'the sink cannot be a URL: give a WritableStream, or in Node a path',
    );
  }
  const isPath = typeof sink === 'string' ? sink !== '' : Object(sink).protocol === 'file:';
  if (isPath && globalThis.process?.versions?.node) {
    const { pathSink } = await import('#path-sink');
    if (pathSink) return (await pathSink(String(sink))).getWriter();
  }
  const stream = Object(sink);
  if (typeof stream.getWriter === 'function' && !stream.locked) return stream.getWriter();
  throw invalid('the sink', 'a WritableStream that is not locked, or in Node a path', sink);
}

export class TensorStream {
  #writer;
  /** @type {Promise<unknown>} The calls so far. After a failure, all later ones fail alike. */
  #done = Promise.resolve();
  /** @type {Tensor | undefined} Packed elements that wait for the rest of their byte. */
  #leftOver;

  /** @param {WritableStreamDefaultWriter<Uint8Array>} writer */
  constructor(writer) {
    this.#writer = writer;
  }

  /** @param {() => Promise<void>} step */
  #next(step) {
    const done = this.#done.then(step).catch(async (cause) => {
      await this.abort(cause);
      if (/^DLW_/.test(Object(cause).code)) throw cause;
      throw failure('DLW_IO', `cannot write to the sink (${cause})`, { cause });
    });
    this.#done = done;
    done.catch(() => {}); // the caller may wait for a later call alone
    return done;
  }

  /** @param {Tensor} slab */
  #toWholeBytes(slab) {
    const { size } = packingOf(slab.dtype);
    if (size === 1) return slab.toBytes();
    const [bytes, leftOver] = scope(() => {
      const flat = concat([this.#leftOver ?? [], slab.flatten()].flat());
      const whole = flat.numel() - (flat.numel() % size);
      const rest = whole < flat.numel() ? flat.slice([whole, null]).clone() : undefined;
      return /** @type {const} */ ([flat.slice([0, whole]).toBytes(), rest]);
    });
    this.#leftOver?.dispose();
    this.#leftOver = leftOver;
    return bytes;
  }

  /** @param {Uint8Array} bytes */
  writeBytes(bytes) {
    return this.#next(() => this.#writer.write(bytes));
  }

  /**
   * Throws at once for a tensor with no data. Its storage is held until it is written.
   * @param {Tensor} tensor
   */
  write(tensor) {
    const view = viewOf(tensor, 'the tensor');
    requireData(view, false);
    const held = wrap(outsideScope(() => retain(view)));
    const done = this.#next(async () => {
      const { size, nbytes } = packingOf(held.dtype);
      for (const specs of slabsOf(held.shape, (CHUNK_BYTES / nbytes) * size)) {
        await this.#writer.write(this.#toWholeBytes(held.slice(...specs)));
      }
    });
    const release = () => held.dispose();
    done.then(release, release);
    return done;
  }

  close() {
    return this.#next(() => this.#writer.close());
  }

  /** @param {unknown} reason */
  async abort(reason) {
    this.#leftOver?.dispose();
    await this.#writer.abort(reason).catch(() => {}); // `reason` is the failure that counts
  }
}
