/** @typedef {(id: unknown) => unknown} LoadId Gives what a pickle refers to outside itself. */
export class Machine {
    /**
     * @param {Scanner} scanner
     * @param {LoadId} loadId
     */
    constructor(scanner: Scanner, loadId: LoadId);
    /** @type {unknown[]} */
    stack: unknown[];
    /** @type {number[]} The stack's height at each open mark. */
    marks: number[];
    /** @type {Map<number, unknown>} */
    memo: Map<number, unknown>;
    objects: number;
    /** Of all the strings that were read. */
    characters: number;
    scanner: Scanner;
    loadId: LoadId;
    countKey: (length: number) => void;
    /** @param {string} problem */
    damaged(problem: string): Error;
    countObject(): void;
    /** @param {unknown} value */
    push(value: unknown): void;
    /** @param {number} count */
    popMany(count: number): unknown[];
    top(): unknown;
    popToMark(): unknown[];
    line(): string;
    /** Protocol 1 writes bools and long integers as text. */
    integerLine(): number | bigint | boolean;
    /** @param {number} length Of its two's complement, lowest byte first. */
    integer(length: number): number | bigint;
    /** @param {number} length Of one of over 255 bytes, which is not read. */
    longInteger(length: number): Inert;
    /**
     * Notes where bytes lie, and fetches none.
     * @param {number} length
     * @param {string} type
     * @param {boolean} isUtf8
     */
    passOver(length: number, type: string, isUtf8: boolean): Bytes;
    /** @param {number} length */
    bytes(length: number, type?: string): Bytes;
    /** @param {number} length */
    text(length: number): string;
    /** @param {number} length */
    string(length: number): string | Bytes;
    /**
     * Python 2's string is text or bytes. Text in UTF-8 can be turned into its bytes again.
     * @param {number} length
     */
    oldString(length: number): string | Bytes;
    /** @param {unknown[]} parts A module and a name in it. */
    global(parts: unknown[]): Inert;
    /** @param {unknown[]} parts What is called, and its arguments. */
    call([callee, args]: unknown[]): string | number | bigint | boolean | Inert;
    /** @param {number} index */
    recall(index: number): unknown;
    /** @param {number} index */
    remember(index: number): void;
    /**
     * Adds to a list, to an object, or to a set, which is a call with a list.
     * @param {unknown[]} values
     */
    append(values: unknown[], target?: unknown): void;
    topObject(): Inert;
    /** @param {unknown[]} pairs Keys and values in turn. */
    setItems(pairs: unknown[], target?: Inert): Inert;
}
/**
 * Gives what a pickle refers to outside itself.
 */
export type LoadId = (id: unknown) => unknown;
import type { Scanner } from '../scanner.js';
import { Inert } from './values.js';
import { Bytes } from './values.js';
