/** Streams the elements of a selection into a new tensor. */
import { failure } from '../../errors.js';
import { dataSize } from '../../runtime/measures.js';
import { own } from '../../runtime/ownership.js';
import { Tensor, viewOf } from '../../tensor/tensor.js';
import { sleep } from '../sources/abort.js';
import { mapAtOnce, MOST_AT_ONCE } from '../sources/queue.js';
import { readRange } from '../sources/transfer.js';
import { packingOf, reach } from './layout.js';
import { cutIntoPieces, mergeRanges } from './plan.js';
import { directSink, stagedSink } from './sinks.js';

/** @import { Place } from '../formats/format.js' */
/** @import { Source } from '../sources/source.js' */
/** @import { Transfer } from '../sources/transfer.js' */
/** @import { Range } from './plan.js' */
/** @import { Selection } from './select.js' */
/** @import { Sink } from './sinks.js' */

/** For a source that does not say. */
const GAP_BYTES = 2 ** 16;
/** A piece that is decoded or cast stays in the cache. */
const PIECE_BYTES = 2 ** 18;
const COLLECTION_TRIES = 3;

/**
 * Reads from a buffer never reach the event loop, which is where forgotten tensors are freed. So it
 * gets its turn before memory counts as full.
 * @param {readonly number[]} shape
 * @param {string} dtype
 * @param {AbortSignal} signal
 */
async function allocate(shape, dtype, signal) {
  for (let tries = 0; ; tries++) {
    try {
      return Tensor.empty(shape, dtype);
    } catch (error) {
      if (Object(error).code !== 'DLW_NO_MEMORY' || tries === COLLECTION_TRIES) throw error;
      await sleep(tries, signal);
    }
  }
}

/**
 * @param {Selection} selection It is not empty.
 * @param {Tensor} target
 * @param {Source} source
 * @returns {{ranges: Range[], sinkFor: (range: Range) => Sink, lastByte: number}}
 */
function plan(selection, target, { gapBytes = GAP_BYTES, ignoresRanges }) {
  const { part, offsets, outerShape, dtype, blocks, adjust } = selection;
  const packing = blocks ?? packingOf(part.dtype);
  const given = part.shape.map((size, i) => ({
    size,
    from: part.strides[i],
    to: target.strides[outerShape.length + i],
  }));
  const isPlain = !blocks && !adjust && dtype === part.dtype && packing.size === 1;
  const isDirect = isPlain && part.isContiguous();
  const { axes, pieces } = cutIntoPieces(given, offsets, packing, {
    gap: (gapBytes / packing.nbytes) * packing.size,
    span: isDirect ? Infinity : Math.ceil((8 * PIECE_BYTES) / dataSize(8, part.dtype)),
  });
  const farthest = offsets.reduce((a, b) => Math.max(a, b)) - part.offset + reach(part).end;
  const lastByte = blocks ? Infinity : dataSize(farthest, part.dtype);
  const address = target.dataPtr();
  const staging = { selection, packing, axes, target, lastByte };
  return {
    ranges: mergeRanges(pieces, ignoresRanges ? Infinity : gapBytes),
    sinkFor: (range) =>
      isDirect ? directSink(range, address, packing.nbytes) : stagedSink(range, staging),
    lastByte,
  };
}

/**
 * @param {Tensor} target Row-major, and not empty.
 * @param {Place} place
 * @param {Selection} selection
 * @param {Transfer} transfer
 */
async function fill(target, { source, start }, selection, transfer) {
  const { ranges, sinkFor, lastByte } = plan(selection, target, source);
  let left = ranges.reduce((sum, { first, end }) => sum + Math.min(end, lastByte) - first, 0);
  /** @type {(held: Source, range: Range) => Promise<void>} */
  const fetchRange = async (held, range) => {
    const first = start + range.first;
    const end = start + Math.min(range.end, lastByte);
    const sink = sinkFor(range);
    /** @type {(chunk: Uint8Array, offset: number) => void} */
    const receive = (chunk, offset) => {
      sink.write(chunk, range.first + offset);
      transfer.advance(chunk.length, (left -= chunk.length));
    };
    try {
      if (first + (await readRange(held, first, end, receive, transfer)) === end) return;
    } finally {
      sink.close?.();
    }
    throw failure('DLW_FORMAT', `${source.label} is truncated: it ends before byte ${end}`);
  };
  /** @param {Source} held */
  const fetchAll = (held) =>
    mapAtOnce(ranges, (range) => fetchRange(held, range), MOST_AT_ONCE, transfer);
  await (source.hold ? source.hold(fetchAll) : fetchAll(source));
}

/**
 * @param {Place} place
 * @param {Selection} selection
 * @param {Transfer} transfer
 */
async function readRowMajor(place, selection, transfer) {
  const { outerShape, part, dtype } = selection;
  const target = await allocate([...outerShape, ...part.shape], dtype, transfer.signal);
  try {
    if (target.numel() === 0) transfer.advance(0, 0);
    else await fill(target, place, selection, transfer);
    return target;
  } catch (error) {
    target.dispose();
    throw error;
  }
}

/**
 * A whole tensor keeps the file's strides, unless they leave gaps. So one that repeats its elements
 * takes no more memory than they do.
 * @param {Place} place
 * @param {Selection} selection
 * @param {Transfer} transfer
 */
export async function readSelection(place, selection, transfer) {
  const { part, keepsStrides } = selection;
  const { first, end } = reach(part);
  if (!keepsStrides || end - first > part.numel()) return readRowMajor(place, selection, transfer);
  const run = part.asStrided([end - first], [1], first - part.offset);
  const flat = await readRowMajor(place, { ...selection, part: run, offsets: [first] }, transfer);
  const tensor = flat.asStrided(part.shape, part.strides, part.offset - first);
  own(viewOf(tensor, 'the result'));
  flat.dispose();
  return tensor;
}
