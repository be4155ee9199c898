/** Compiles a module that scripts/embed.js wrote as text. */
/**
 * Base64 spells equal bytes in three ways, which hides repeats from gzip and costs a bundle 11 kB.
 * Here a byte has one spelling: a digit of base 92, after ' ' or '!' if it is 92 or 184 more.
 * @param {{text: string}} embedded
 */
export function compile({ text }: {
    text: string;
}): WebAssembly.Module;
