/** The 256 bytes, with the common ones first. There are as many of those as there are digits. */
export function bytesByRank(): number[];
/** @param {{text: string}} embedded */
export function compile({ text }: {
    text: string;
}): WebAssembly.Module;
/** The digits are the characters from '#' to '~'. */
export const FIRST_DIGIT: 35;
/** The prefixes are ' ' and '!'. They add one and two times the number of digits to a rank. */
export const FIRST_PREFIX: 32;
