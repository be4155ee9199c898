/**
 * @param {string} location
 * @returns {Promise<WritableStream<Uint8Array>>}
 */
export function pathSink(location: string): Promise<WritableStream<Uint8Array>>;
