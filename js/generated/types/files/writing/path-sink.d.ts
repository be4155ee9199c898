/** Removes the files that are not finished. It runs when the process exits. */
export function removeDrafts(): void;
/**
 * A hidden name in the same folder, which no file has.
 * @param {string} path
 */
export function draftBeside(path: string): string;
/**
 * @param {string} location A path, or a `file:` URL.
 * @param {() => void} [beforeAppearing] It may throw, to leave the path as it is.
 * @returns {Promise<WritableStream<Uint8Array>>}
 */
export function pathSink(location: string, beforeAppearing?: () => void): Promise<WritableStream<Uint8Array>>;
