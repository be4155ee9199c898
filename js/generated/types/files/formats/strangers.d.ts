/**
 * What follows a file's name in the error for one that does not start as it should.
 * @param {string} signature
 * @param {string} [expected] Such as 'a GGUF file'. Without it, every format has been tried.
 * @param {string} [reason] Why it is not that.
 */
export function describeStranger(signature: string, expected?: string, reason?: string): string;
/** Files that are often given by mistake. */
/** The start of safetensors: a length below 2^32, and JSON. */
export const SAFETENSORS_START: RegExp;
