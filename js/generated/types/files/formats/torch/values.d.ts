/**
 * @param {unknown} id
 * @returns {unknown}
 */
export function persistent(id: unknown): unknown;
/**
 * @param {unknown} value
 * @returns {value is number}
 */
export function isCount(value: unknown): value is number;
/** What stands for Python's objects. None, bools, numbers, strings, lists and tuples are JS's own. */
/** @import { Source } from '../../sources/source.js' */
/** @import { Span } from '../spans.js' */
export const DICT: "builtins.dict";
/** The name of what a pickle refers to outside itself. Its one argument is the id. */
export const PERSISTENT: "persistent id";
/** Every class that TorchScript has compiled is in this module. */
export const SCRIPTED: "__torch__.";
/** A class, a function or the result of a call, of which only the name and the parts are noted. */
export class Inert {
    /**
     * @param {string} name Of a class or a function, with its module.
     * @param {unknown[]} [args] Those of its call. Without them, this is the class or function itself.
     */
    constructor(name: string, args?: unknown[]);
    /** @type {unknown} What `__setstate__` would get. */
    state: unknown;
    /** @type {Map<unknown, unknown> | undefined} What is set by key. */
    items: Map<unknown, unknown> | undefined;
    /** @type {unknown[] | undefined} What is appended. */
    elements: unknown[] | undefined;
    name: string;
    args: unknown[] | undefined;
}
/**
 * @typedef {object} Stretch
 * @property {Source} source The pickle.
 * @property {Span} span
 * @property {boolean} isUtf8 Whether each byte is spelled as a character, as protocol 2 does.
 */
/** Up to this many bytes are held, which is enough for a scalar of NumPy. */
export const MAX_HELD_BYTES: 1024;
/** Bytes, such as those of a NumPy array. */
export class Bytes extends Inert {
    /**
     * @param {string | Stretch} content A character for each byte, or where they lie unread.
     * @param {string} [type] Python's.
     */
    constructor(content: string | Stretch, type?: string);
    /** @type {string | undefined} For a string of Python 2, what it spells. */
    text: string | undefined;
    content: string | Stretch;
}
export type Stretch = {
    /**
     * The pickle.
     */
    source: Source;
    span: Span;
    /**
     * Whether each byte is spelled as a character, as protocol 2 does.
     */
    isUtf8: boolean;
};
import type { Source } from '../../sources/source.js';
import type { Span } from '../spans.js';
