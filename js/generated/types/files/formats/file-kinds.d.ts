/**
 * What follows a file's name in the error for one that does not start as it should.
 * @param {string} signature
 * @param {string} [expected] Such as 'a GGUF file'. Without it, every format has been tried.
 * @param {string} [reason] Why it is not that.
 */
export function describeWrongKind(signature: string, expected?: string, reason?: string): string;
/** Says what a file is that was given by mistake. */
/** The start of safetensors: a length below 2^32, and JSON. */
export const SAFETENSORS_START: RegExp;
/** A zip whose first file is one that `torch.export.save` writes, in any of its versions. */
export const EXPORTED_PROGRAM_START: RegExp;
