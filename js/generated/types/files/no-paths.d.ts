/**
 * What a browser bundle gets in place of sources/path.js and writing/path-sink.js, so that it imports
 * nothing from Node. It imports nothing at all, or bundlers would make those modules lazy too.
 */
export const localSource: undefined;
export const pathSink: undefined;
