/** The two ways in which the bytes of a range become elements of the result. */
import { copyIn } from '../../runtime/linear-memory.js';
import { Tensor } from '../../tensor/tensor.js';

/** @import { Packing } from './layout.js' */
/** @import { Axis, Piece, Range } from './plan.js' */
/** @import { Selection } from './select.js' */

/**
 * @typedef {object} Sink
 * @property {(chunk: Uint8Array, at: number) => void} write Takes a range's bytes in order. `at` counts as pieces do.
 * @property {() => void} [close]
 */

/**
 * For pieces that are runs of bytes in the result too, and of one length.
 * @param {Range} range
 * @param {number} address Of the result.
 * @param {number} itemsize
 * @returns {Sink}
 */
export function directSink({ pieces }, address, itemsize) {
  let unfinished = 0;
  return {
    write(chunk, at) {
      const chunkEnd = at + chunk.length;
      for (let i = unfinished; pieces[i]?.first < chunkEnd; i++) {
        const { first, end, to } = pieces[i];
        const from = Math.max(first, at);
        copyIn(chunk.subarray(from - at, end - at), address + to * itemsize + from - first);
        if (end <= chunkEnd) unfinished = i + 1;
      }
    },
  };
}

/**
 * Decodes, gathers and casts one piece.
 * @param {Tensor} bytes Its blocks.
 * @param {Piece} piece
 * @param {Staging} staging
 */
function deliver(bytes, { size, from, to, first }, { selection, packing, axes, target }) {
  const { part, blocks, adjust } = selection;
  const shape = axes.map((axis, i) => (i === 0 ? size : axis.size));
  /** @type {(tensor: Tensor, side: 'from' | 'to', offset: number) => Tensor} */
  const lay = (tensor, side, offset) =>
    tensor.asStrided(
      shape,
      axes.map((axis) => axis[side]),
      offset,
    );
  const values =
    blocks?.decode?.(bytes.view([-1, packing.nbytes]), first / packing.nbytes) ??
    bytes.bitcast(part.dtype);
  let adjusted;
  try {
    const picked = lay(values, 'from', from % packing.size);
    if (adjust) adjust((adjusted = picked.clone()).view([-1]));
    lay(target, 'to', to).copyFrom(adjusted ?? picked);
  } finally {
    adjusted?.dispose();
    values.dispose();
  }
}

/**
 * @typedef {object} Staging
 * @property {Selection} selection
 * @property {Packing} packing
 * @property {Axis[]} axes
 * @property {Tensor} target
 * @property {number} lastByte Where the stored tensor ends.
 */

/**
 * Collects bytes in a window that slides along the file, and delivers each piece once it is whole.
 * @param {Range} range
 * @param {Staging} staging
 * @returns {Sink}
 */
export function stagedSink({ first, end, pieces }, staging) {
  const longest = pieces.reduce((most, piece) => Math.max(most, piece.end - piece.first), 0);
  // Twice a piece, so that pieces that overlap move few bytes.
  const capacity = Math.min(2 * longest, end - first);
  /** @type {Tensor | undefined} Made when bytes come: a range may wait long for its turn. */
  let stage;
  /** The window holds the bytes from `base` to `filled`. */
  let base = first;
  let filled = first;
  let next = 0;
  return {
    write(chunk, at) {
      stage ??= Tensor.empty([capacity], 'uint8');
      for (; next < pieces.length; next++) {
        const piece = pieces[next];
        if (piece.first >= filled) base = filled = piece.first;
        if (piece.end - base > capacity) {
          stage.data.copyWithin(0, piece.first - base, filled - base);
          base = piece.first;
        }
        const wanted = chunk.subarray(filled - at, Math.max(piece.end - at, 0));
        copyIn(wanted, stage.dataPtr() + filled - base);
        filled += wanted.length;
        // The last packed elements of a tensor may end before their block does.
        if (filled < Math.min(piece.end, staging.lastByte)) return;
        deliver(stage.slice([piece.first - base, piece.end - base]), piece, staging);
      }
    },
    close: () => stage?.dispose(),
  };
}
