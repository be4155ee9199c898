/** Cuts a tensor into parts that follow each other in row-major order. */

/**
 * @param {readonly number[]} shape
 * @param {number} most The most elements in a part.
 * @returns {Generator<[number, number][]>} The arguments of `slice` for each. There is at least one.
 */
export function* slabsOf(shape, most) {
  const [size, ...inner] = shape;
  const rowLength = inner.reduce((product, length) => product * length, 1);
  if (shape.length === 0 || size * rowLength <= most) return yield [];
  const step = Math.max(Math.floor(most / rowLength), 1);
  for (let row = 0; row < size; row += step) {
    for (const rest of slabsOf(inner, most)) yield [[row, row + step], ...rest];
  }
}
