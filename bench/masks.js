/** Square masks of 0 and 1: a page, and the patterns that are hardest to trace. */
import { noise } from './measure.js';

function draw(side, isSet) {
  return new Uint8Array(side * side).map((_, i) => isSet(i % side, Math.floor(i / side)));
}

/** Tilted lines of words, as a text detector marks them. */
export function words(side) {
  const gaps = noise(side * side);
  return draw(side, (x, y) => {
    const down = y + (x >> 4);
    const word = Math.floor(down / 28) * side + (x >> 4);
    return down % 28 < 13 && x > 40 && x < side - 40 && gaps[word] > 45;
  });
}

/** The same lines as letters: each is some of the strokes of an 8. */
export function letters(side) {
  const [isInWord, strokes] = [words(side), noise(side * side)];
  return draw(side, (x, y) => {
    const down = y + (x >> 4);
    const [column, row] = [x % 8, down % 28];
    const bits = strokes[Math.floor(down / 28) * side + (x >> 3)];
    const has = (stroke) => (bits >> stroke) & 1;
    const isUpright = column < 2 || (column > 3 && has(3 + (row > 6)));
    const isAcross = row % 5 < 2 && has(Math.floor(row / 5));
    return isInWord[y * side + x] && column < 6 && (isUpright || isAcross);
  });
}

export const checkerboard = (side) => draw(side, (x, y) => (x + y) % 2);

/** One line, a pixel wide, from a corner to the centre. */
export function spiral(side) {
  return draw(side, (x, y) => {
    const ring = Math.min(x, y, side - 1 - x, side - 1 - y);
    const isAtJoin = x === ring && y === ring + 1;
    return (ring % 2 === 0) !== isAtJoin;
  });
}

export const speckles = (side) => noise(side * side).map((level) => level >> 7);
