/** @typedef {{value: number, isLeft: boolean}} Padding */
export class Config {
    /** @param {Record<string, unknown>} keys A file's, over its class's defaults. */
    constructor(keys: Record<string, unknown>);
    rate: number;
    /** @param {string} key */
    has(key: string): boolean;
    /** @param {string} key */
    flag(key: string): boolean;
    /** @param {string} key */
    count(key: string): number;
    /** @param {string} key */
    real(key: string): number;
    /** @param {string} key */
    positive(key: string): number;
    /**
     * @template {string} Choice
     * @param {string} key
     * @param {readonly Choice[]} choices
     */
    choice<Choice extends string>(key: string, choices: readonly Choice[]): Choice;
    /**
     * @param {string} key
     * @param {number} length
     */
    reals(key: string, length: number): number[];
    /**
     * The samples of a frame.
     * @param {string} key
     */
    frameSize(key: string, most?: number): number;
    /**
     * A time in seconds, as samples.
     * @param {string} key
     */
    duration(key: string): number;
    /** @returns {Padding} */
    padding(): Padding;
    /**
     * @param {string} key
     * @param {number} only The one value that is supported.
     * @param {string} reason
     */
    require(key: string, only: number, reason: string): void;
    #private;
}
export type Padding = {
    value: number;
    isLeft: boolean;
};
