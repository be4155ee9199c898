/** @param {unknown} value */
export function isSet(value: unknown): value is {};
/**
 * @param {string} what A setting, as the config spells it.
 * @param {string} [where]
 */
export function unsupported(what: string, where?: string): import("../errors.js").Failure;
/** @param {Config} config */
export function onBackend({ isPil }: Config): string;
/**
 * A switch. As in Python, a number is on unless it is 0.
 * @param {Keys} keys
 * @param {string} key
 */
export function flagOf(keys: Keys, key: string): boolean;
/**
 * @param {unknown} value
 * @param {string} name
 */
export function toCount(value: unknown, name: string, least?: number): number;
/**
 * @param {Keys} keys
 * @param {string} key
 */
export function countOf(keys: Keys, key: string, least?: number): number;
/**
 * @param {Keys} keys
 * @param {string} key
 */
export function factorOf(keys: Keys, key: string): number;
/**
 * Whether an image of one channel stays so.
 * @param {Config} config
 */
export function keepsGrey(config: Config): boolean;
/**
 * @param {Config} config
 * @param {string} key
 * @returns {number[]} One for each channel.
 */
export function channelsOf(config: Config, key: string): number[];
/**
 * @param {Config} config
 * @returns The options of `preprocess` that resample as the backend does.
 */
export function samplingOf(config: Config, resample?: {}): {
    filter: "nearest" | "bilinear" | "bicubic" | "box" | "lanczos";
    resampler: "torchvision" | "pillow";
};
/**
 * Any spelling of a size, as the object that Python makes of it.
 * @param {unknown} value
 * @param {string} name
 * @param {boolean} isSquare Whether a lone integer is both sides, or the shortest.
 * @returns {Keys | undefined}
 */
export function toSizeKeys(value: unknown, name: string, isSquare?: boolean): Keys | undefined;
/**
 * The numbers that a class needs of a size.
 * @param {Config} config
 * @param {string} key
 * @param {string[]} names
 */
export function sidesOf(config: Config, key: string, ...names: string[]): number[];
/**
 * @param {Config} config
 * @param {string} key
 * @returns {Size}
 */
export function boxOf(config: Config, key?: string): Size;
/**
 * A part that a switch turns on.
 * @template Action
 * @param {string} key
 * @param {Part<Action>} part
 * @returns {Part<Action>}
 */
export function when<Action>(key: string, part: Part<Action>): Part<Action>;
/**
 * A part that a switch turns off.
 * @template Action
 * @param {string} key
 * @param {Part<Action>} part
 * @returns {Part<Action>}
 */
export function unless<Action>(key: string, part: Part<Action>): Part<Action>;
/**
 * @template Action
 * @param {Part<Action>} torchvision
 * @param {Part<Action>} [pil] Without it, the Pillow class lacks the part.
 * @returns {Part<Action>}
 */
export function byBackend<Action>(torchvision: Part<Action>, pil?: Part<Action>): Part<Action>;
/**
 * A setting of a switch that is not built, mostly because Python fails on it.
 * @param {string} key
 * @returns {Part<never>}
 */
export function refuse(key: string, setting?: boolean): Part<never>;
/** @typedef {{width: number, height: number}} Size */
/** @typedef {Record<string, unknown>} Keys Python's names, with their values in JSON. */
/** @typedef {Keys & {isPil: boolean}} Config A file's keys over its class's defaults. */
/**
 * A piece of a class. It reads the config once, and gives what it does to images, if anything.
 * @template Action
 * @typedef {(config: Config) => Action | false} Part
 */
export const NEAREST: 0;
export const LANCZOS: 1;
export const BILINEAR: 2;
export const BICUBIC: 3;
export type Size = {
    width: number;
    height: number;
};
/**
 * Python's names, with their values in JSON.
 */
export type Keys = Record<string, unknown>;
/**
 * A file's keys over its class's defaults.
 */
export type Config = Keys & {
    isPil: boolean;
};
/**
 * A piece of a class. It reads the config once, and gives what it does to images, if anything.
 */
export type Part<Action> = (config: Config) => Action | false;
