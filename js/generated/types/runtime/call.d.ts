/**
 * @param {Type} type
 * @returns {Parameter}
 */
export function result(type: Type): Parameter;
/** @returns {any} */
export function coreExports(): any;
/**
 * The arguments of the function that this gives are plain data. A caller's getter could call the
 * library or dispose of a tensor, so all that a user passed has been read and checked before.
 * @param {() => any} exportsOfModule Starts the module, if that is still to do.
 * @param {string} name
 * @param {Record<string, Parameter>} signature In the order of C's parameters.
 * @returns {(args: any) => any}
 */
export function defineCall(exportsOfModule: () => any, name: string, signature: Record<string, Parameter>): (args: any) => any;
/** @import { Type } from './types.js' */
/**
 * @typedef {object} Parameter
 * @property {(value: any, frame: Frame) => number | bigint} pass Gives what the export is called with.
 * @property {Type} [result] What the export leaves at that address.
 */
/**
 * An argument that is a number, a boolean or an address.
 * @type {Parameter}
 */
export const PLAIN: Parameter;
/**
 * An argument of 64 bits.
 * @type {Parameter}
 */
export const WIDE: Parameter;
export type Parameter = {
    /**
     * Gives what the export is called with.
     */
    pass: (value: any, frame: Frame) => number | bigint;
    /**
     * What the export leaves at that address.
     */
    result?: Type | undefined;
};
import type { Type } from './types.js';
import { Frame } from './frame.js';
