/** What a browser gets in place of path-sink.js, so that it imports nothing from Node. */
import { failure, quote } from '../../errors.js';

/**
 * @param {string} location
 * @returns {Promise<WritableStream<Uint8Array>>}
 */
export async function pathSink(location) {
  throw failure('DLW_UNSUPPORTED', `a browser build cannot write the path ${quote(location)}`);
}
