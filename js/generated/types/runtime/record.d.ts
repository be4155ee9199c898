/**
 * An array is flat, whatever its dimensions in C, and the rest of one that is too short is 0.
 * @template Values
 * @param {Layout<Values>} layout
 * @param {NoInfer<Values>} values Plain numbers, and whole ones for integer fields.
 */
export function putRecord<Values>(layout: Layout<Values>, values: NoInfer<Values>): void;
/**
 * Every scalar comes as a number.
 * @template Values
 * @param {Layout<Values>} layout
 * @returns {Values}
 */
export function takeRecord<Values>(layout: Layout<Values>): Values;
/**
 * A field's offset and its content: what DataView calls a scalar, or the fields of a struct. An array
 * also has a length, and the bytes of an item.
 * @typedef {[offset: number, content: string | Fields, length?: number, step?: number]} Field
 */
/** @typedef {{[name: string]: Field}} Fields */
/**
 * What DLW_SHARE() generates for a struct whose fields hold `Values`.
 * @template Values
 * @typedef {Fields & {[VALUES]?: Values}} Layout
 */
/** Only a key for types. */
export const VALUES: unique symbol;
/**
 * A field's offset and its content: what DataView calls a scalar, or the fields of a struct. An array
 * also has a length, and the bytes of an item.
 */
export type Field = [offset: number, content: string | Fields, length?: number, step?: number];
export type Fields = {
    [name: string]: Field;
};
/**
 * What DLW_SHARE() generates for a struct whose fields hold `Values`.
 */
export type Layout<Values> = Fields & {
    [VALUES]?: Values;
};
