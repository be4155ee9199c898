/** The `convert` command: any format to safetensors, a slab at a time. */
import { lstatSync } from 'node:fs';
import { quote } from '../errors.js';
import { formatNamed } from '../files/checkpoint.js';
import { SAFETENSORS_DTYPES } from '../files/formats/safetensors.js';
import { quoteLocation } from '../files/sources/location.js';
import { attempt, resolvePath } from '../files/sources/system.js';
import { pathSink, removeDrafts } from '../files/writing/path-sink.js';
import { safetensorsCode, safetensorsHeader } from '../files/writing/safetensors.js';
import { slabsOf } from '../files/writing/slabs.js';
import { TensorStream } from '../files/writing/stream.js';
import { toDType } from '../runtime/dtype.js';
import { formatShape, formatSize } from '../tensor/format.js';
import { Tensor } from '../tensor/tensor.js';
import { openForConverting } from './convert-source.js';
import { toText } from './json.js';
import { progressBar } from './progress.js';

/** @import { TensorFile } from '../files/index.js' */

/**
 * @typedef {object} Conversion
 * @property {string} source
 * @property {string} output
 * @property {string} [dtype]
 * @property {boolean} [force]
 * @property {Headers} headers
 * @property {(line: string) => void} warn
 */

/** Each is one request, and two are in memory at a time. */
const SLAB_BYTES = 2 ** 23;
/** Each slab of a transposed tensor lies all over it, and may cost a pass through the whole. */
const SCATTERED_SLAB_BYTES = 2 ** 25;
/** Those that end a process, and that a terminal, a supervisor or a limit sends. */
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGALRM', 'SIGUSR2', 'SIGXCPU'];

/**
 * The canonical name of the dtype that `--dtype` asks for.
 * @param {string} name
 */
export function toFloatDType(name) {
  const floats = [...SAFETENSORS_DTYPES.values()].filter((dtype) => toDType(dtype).isFloat);
  const dtype = toDType(name).name;
  if (floats.includes(dtype)) return dtype;
  throw new Error(`--dtype must be one of ${floats.join(', ')}, not ${quote(name)}`);
}

/**
 * The tensors as they will be written. It tells of those that cannot be.
 * @param {TensorFile} file
 * @param {Conversion} conversion
 */
function planTensors(file, { source, dtype, warn }) {
  /** @type {Map<string, Tensor>} */
  const tensors = new Map();
  const skipped = new Map(file.skipped);
  for (const [name, meta] of file.tensors) {
    const cast = toDType(meta.dtype).isFloat ? dtype : undefined;
    const planned = Tensor.meta(meta.shape, cast ?? meta.dtype);
    try {
      safetensorsCode(name, planned);
      tensors.set(name, planned);
    } catch (error) {
      const what =
        Object(error).code === 'DLW_INVALID'
          ? 'that name'
          : planned.dtype + formatShape(meta.shape);
      skipped.set(name, `safetensors cannot hold ${what}`);
    }
  }
  for (const [name, reason] of skipped) warn(`skipped ${quote(name)}: ${reason}`);
  if (file.tensors.size === 0) {
    warn(`found no tensor in ${quoteLocation(source)}, so the output has none`);
  }
  return tensors;
}

/**
 * Safetensors holds only well-formed strings.
 * @param {Record<string, unknown>} metadata
 */
function toStrings(metadata) {
  /** @param {unknown} value */
  const wellFormed = (value) => toText(value).replace(/\p{Cs}/gu, '\ufffd');
  return Object.fromEntries(Object.entries(metadata).map((pair) => pair.map(wellFormed)));
}

/**
 * Reads each slab while the one before it is written.
 * @param {TensorFile} file
 * @param {{name: string, tensor: Tensor}[]} items
 * @param {TensorStream} stream
 * @param {(nbytes: number) => void} advance
 */
async function copyTensors(file, items, stream, advance) {
  let written;
  for (const { name, tensor } of items) {
    const { shape, dtype } = tensor;
    const nbytes = file.tensors.get(name)?.isContiguous() ? SLAB_BYTES : SCATTERED_SLAB_BYTES;
    for (const slice of slabsOf(shape, nbytes / toDType(dtype).info.itemsize)) {
      const slab = await file.read(name, { slice, dtype });
      await written;
      written = stream.write(slab);
      slab.dispose();
      advance(slab.nbytes);
    }
  }
  await written;
}

/**
 * Whoever writes `out.npz` expects a file that NumPy reads.
 * @param {string} output
 */
function requireFittingName(output) {
  const named = formatNamed(output) ?? 'safetensors';
  if (named === 'safetensors') return;
  throw new Error(`convert writes only safetensors, and ${quote(output)} is named as ${named}`);
}

/**
 * @param {() => void} cleanUp It runs before a signal ends the process as usual.
 * @returns {() => void} Stops listening.
 */
function beforeInterruption(cleanUp) {
  /** @param {NodeJS.Signals} signal */
  const end = (signal) => {
    cleanUp();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, end);
  return () => SIGNALS.forEach((signal) => process.off(signal, end));
}

/**
 * @param {Conversion} conversion
 * @returns {Promise<string[]>} The lines to print.
 */
export async function convert(conversion) {
  const { source, output, force, headers } = conversion;
  const writing = `write ${quote(output)}`;
  const path = attempt(writing, () => resolvePath(output));
  const requireVacant = () => {
    if (!attempt(writing, () => lstatSync(path, { throwIfNoEntry: false })) || force) return;
    throw new Error(`${quote(output)} exists: add --force to overwrite it`);
  };
  requireVacant();
  const file = await openForConverting(source, path, headers);
  try {
    requireFittingName(output);
    const tensors = planTensors(file, conversion);
    const { header, items } = safetensorsHeader(tensors, toStrings(file.metadata));
    const nbytes = items.reduce((sum, { tensor }) => sum + tensor.nbytes, 0);
    const bar = progressBar(process.stderr, nbytes);
    const stopListening = beforeInterruption(() => {
      removeDrafts();
      bar.erase();
    });
    let stream;
    try {
      stream = new TensorStream((await pathSink(path, requireVacant)).getWriter());
      await stream.writeBytes(header);
      await copyTensors(file, items, stream, bar.advance);
      await file.finish();
      await stream.close();
    } catch (error) {
      await stream?.abort(error);
      throw error;
    } finally {
      stopListening();
      bar.erase();
    }
    const count = `${items.length} ${items.length === 1 ? 'tensor' : 'tensors'}`;
    return [`${output}: ${count}, ${formatSize(header.length + nbytes)}`];
  } finally {
    file.close();
  }
}
