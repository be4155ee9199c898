export function runtime(): import("./linear-memory.js").Runtime;
/**
 * Runs a step that the engine may refuse.
 * @template Result
 * @param {() => Result} step
 */
export function startingEngine<Result>(step: () => Result): Result;
/**
 * @typedef {object} ConfigureOptions
 * @property {number | bigint} [maxMemory] The most that linear memory may grow to, in bytes: from
 *   1 MiB to the default of 4 GiB.
 */
/**
 * Sets limits, before anything else is called.
 * @param {ConfigureOptions} options
 * @returns {void}
 */
export function configure(options: ConfigureOptions): void;
export function maxMemoryBytes(): number;
/**
 * The memory that `dataPtr()` and `toDLPack()` give addresses in.
 * @returns {WebAssembly.Memory}
 */
export function wasmMemory(): WebAssembly.Memory;
export type ConfigureOptions = {
    /**
     * The most that linear memory may grow to, in bytes: from
     * 1 MiB to the default of 4 GiB.
     */
    maxMemory?: number | bigint | undefined;
};
