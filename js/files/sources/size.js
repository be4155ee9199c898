/** The size of a file, for formats that are read from their end. */
import { failure } from '../../errors.js';
import { isEncoded } from './http-reply.js';
import { HttpSource, MAX_SKIPPED_BYTES } from './http.js';

/** @import { Source } from './source.js' */
/** @import { Transfer } from './transfer.js' */

/**
 * CORS hides Content-Range, but never Content-Length.
 * @param {HttpSource} source
 * @param {string} method
 * @param {Transfer} transfer
 */
function askSize(source, method, transfer) {
  return source.persist(async (request) => {
    const { status, headers } = await request.send('0-', method);
    const length = headers.get('content-length');
    if (length && status !== 416 && !isEncoded(headers)) source.size ??= Number(length);
  }, transfer);
}

/**
 * Where a server has hidden the size, finding it costs a request.
 * @param {{source: Source, transfer: Transfer}} reader
 */
export async function sizeOf({ source, transfer }) {
  if (source.size === undefined && source instanceof HttpSource) {
    // A URL that is signed for GET may refuse HEAD.
    await askSize(source, 'HEAD', { ...transfer, retries: 0 }).catch(() => {});
    if (source.size === undefined) await askSize(source, 'GET', transfer);
    // A reply that is compressed or chunked has no length, so its end tells.
    if (source.size === undefined && source.ignoresRanges) {
      await source.read(0, MAX_SKIPPED_BYTES, () => {}, transfer);
    }
  }
  if (source.size !== undefined) return source.size;
  throw failure('DLW_IO', `cannot read ${source.label}: the server does not tell its size`);
}
