/** The 256 bytes, with the common ones first. */
export function bytesByRank(): number[];
/** @param {{text: string}} embedded */
export function compile({ text }: {
    text: string;
}): WebAssembly.Module;
