/**
 * Reads one pickle of protocol 1 to 5. Its values may be shared, and may contain themselves.
 * @param {Scanner} scanner
 */
export function readPickle(scanner: Scanner): Promise<{
    value: unknown;
    persistentIds: unknown[];
    instructions: number;
}>;
export const DICT: "builtins.dict";
/** The name of what a pickle refers to outside itself. Its one argument is the id. */
export const PERSISTENT: "persistent id";
/** Any Python value but None, a bool, a number, a string, a list or a tuple. */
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
    name: string;
    args: unknown[] | undefined;
}
export type Opcodes = Record<number, ((machine: Machine, scanner: Scanner) => unknown) | undefined>;
export type Pickle = Awaited<ReturnType<typeof readPickle>>;
import type { Scanner } from '../scanner.js';
declare class Machine {
    /** @param {Scanner} scanner */
    constructor(scanner: Scanner);
    /** @type {unknown[]} */
    stack: unknown[];
    /** @type {number[]} The stack's height at each open mark. */
    marks: number[];
    /** @type {Map<number, unknown>} */
    memo: Map<number, unknown>;
    /** @type {unknown[]} */
    persistentIds: unknown[];
    objects: number;
    scanner: Scanner;
    /** @param {string} problem */
    damaged(problem: string): Error;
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
    /**
     * @param {number} length
     * @param {string} [type]
     */
    passOver(length: number, type?: string): Inert;
    /** @param {number} length */
    string(length: number): string | Inert;
    /** @param {unknown[]} parts A module and a name in it. */
    global(parts: unknown[]): Inert;
    /** @param {unknown[]} parts What is called, and its arguments. */
    call([callee, args]: unknown[]): Inert;
    /** @param {number} index */
    recall(index: number): unknown;
    /** @param {number} index */
    remember(index: number): void;
    /**
     * Adds to a list, or to a set, which is a call with a list. Other objects keep nothing.
     * @param {unknown[]} values
     */
    append(values: unknown[], target?: unknown): void;
    topObject(): Inert;
    /** @param {unknown[]} pairs Keys and values in turn. */
    setItems(pairs: unknown[], target?: Inert): Inert;
}
export {};
