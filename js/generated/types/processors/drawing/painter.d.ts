/**
 * Calls `use` with a function that draws tiles of `images`. That keeps what a tile's earlier passes
 * gave for as long as the next tile shares them.
 * @template Result
 * @param {Pixels[]} images
 * @param {Encoding} encoding
 * @param {(draw: Draw) => Result} use
 */
export function withPainter<Result>(images: Pixels[], encoding: Encoding, use: (draw: Draw) => Result): Result;
export type Draw = (tile: Tile, out: Tensor) => void;
import type { Pixels } from '../../image/pixels.js';
import type { Encoding } from '../encodings.js';
import type { Tile } from '../plan.js';
import { Tensor } from '../../tensor/tensor.js';
