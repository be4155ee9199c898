/** The size of a file, for formats that are read from their end. */
import { failure } from '../../errors.js';

/** @import { Source } from './source.js' */
/** @import { Transfer } from './transfer.js' */

/**
 * Where a server has hidden the size, finding it costs a request.
 * @param {{source: Source, transfer: Transfer}} reader
 */
export async function sizeOf({ source, transfer }) {
  if (source.size === undefined) await source.findSize?.(transfer);
  if (source.size !== undefined) return source.size;
  throw failure('DLW_IO', `cannot read ${source.label}: the server does not tell its size`);
}
