/** Cuts a tensor into parts that follow each other in row-major order. */
/**
 * @param {readonly number[]} shape
 * @param {number} most The most elements in a part.
 * @returns {Generator<[number, number][]>} The arguments of `slice` for each. There is at least one.
 */
export function slabsOf(shape: readonly number[], most: number): Generator<[number, number][]>;
