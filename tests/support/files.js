/** Files put together by hand, from the formats' descriptions. */
import assert from 'node:assert/strict';
import { closeSync, ftruncateSync, openSync, readSync, writeSync } from 'node:fs';
import { memoryStats } from '../../js/index.js';

export function safetensors(header, data = []) {
  const json = Buffer.from(typeof header === 'string' ? header : JSON.stringify(header));
  const length = Buffer.alloc(8);
  length.writeUInt32LE(json.length);
  return Buffer.concat([length, json, Buffer.from(data.buffer ?? data)]);
}

export function field(dtype, shape, begin, end) {
  return { dtype, shape, data_offsets: [begin, end] };
}

export function npy(dict, data = [], alignment = 64) {
  const text = `${dict.padEnd(Math.ceil((dict.length + 11) / alignment) * alignment - 11)}\n`;
  const start = Buffer.from([
    0x93,
    ...Buffer.from('NUMPY'),
    1,
    0,
    text.length % 256,
    text.length >> 8,
  ]);
  return Buffer.concat([start, Buffer.from(text), Buffer.from(data.buffer ?? data)]);
}

/** Rows of HUGE_SHAPE that start before, across and past 2^32 bytes, and the last. */
export const HUGE_SHAPE = [5_000_000, 1000];
export const MARKED_ROWS = [0, 1_073_741, 1_073_742, 3_000_001, 4_999_999];

/** In place of the head of that file, it makes it a .npy. */
export const HUGE_NPY_HEAD = npy(
  "{'descr': '<i4', 'fortran_order': False, 'shape': (5000000, 1000)}",
);

/**
 * Writes a sparse 20 GB file whose int32 tensor `w` has row + column in MARKED_ROWS. Gives it in the
 * form that `sendRange` takes.
 */
export function writeHugeFile(path, head = safetensors({ w: field('I32', HUGE_SHAPE, 0, 2e10) })) {
  const file = openSync(path, 'w');
  writeSync(file, head);
  ftruncateSync(file, head.length + 2e10);
  for (const row of MARKED_ROWS) {
    writeSync(
      file,
      Int32Array.from({ length: 1000 }, (_, column) => row + column),
      0,
      4000,
      head.length + row * 4000,
    );
  }
  closeSync(file);
  return {
    length: head.length + 2e10,
    subarray(start, end) {
      const bytes = Buffer.alloc(end - start);
      const handle = openSync(path);
      readSync(handle, bytes, 0, bytes.length, start);
      closeSync(handle);
      return bytes;
    },
  };
}

/** Checks a rejection, and that it leaves no tensor behind. */
export async function rejectsCleanly(call, expected) {
  const before = memoryStats().liveBytes;
  await assert.rejects(call, expected);
  assert.ok(memoryStats().liveBytes <= before);
}
