/** @import { Source } from './source.js' */
/** @import { Transfer } from './transfer.js' */
/**
 * Where a server has hidden the size, finding it costs a request.
 * @param {{source: Source, transfer: Transfer}} reader
 */
export function sizeOf({ source, transfer }: {
    source: Source;
    transfer: Transfer;
}): Promise<number>;
import type { Source } from './source.js';
import type { Transfer } from './transfer.js';
