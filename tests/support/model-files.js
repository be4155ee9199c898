/**
 * GGUF, zip, PyTorch and ONNX files put together by hand, for what no library would write. Each is a
 * nested list of parts: bytes, Latin-1 text, or `{hole}`, which is so many zeros.
 */
import { closeSync, ftruncateSync, openSync, writeSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

/** Calls `visit(part, position)` on each part that is no hole, and gives the position after the last. */
function walk(parts, visit, position = 0) {
  if (Array.isArray(parts)) return parts.reduce((at, part) => walk(part, visit, at), position);
  if (parts.length > 0) visit(parts, position);
  return position + (parts.hole ?? parts.length);
}

export const sizeOf = (parts) => walk(parts, () => {});

export function join(parts) {
  const bytes = Buffer.allocUnsafe(sizeOf(parts)).fill(0);
  walk(parts, (part, at) =>
    typeof part === 'string' ? bytes.write(part, at, 'latin1') : bytes.set(part, at),
  );
  return bytes;
}

export function writeSparse(path, parts) {
  const file = openSync(path, 'w');
  const size = walk(parts, (part, at) => writeSync(file, join(part), 0, part.length, at));
  ftruncateSync(file, size);
  closeSync(file);
}

const u16 = (value) => String.fromCharCode(value & 255, (value >> 8) & 255);
export const u32 = (value) => u16(value) + u16(value >> 16);
export const u64 = (value) =>
  typeof value === 'bigint'
    ? u32(Number(value & 0xffffffffn)) + u32(Number(value >> 32n))
    : u32(value) + u32(Math.floor(value / 2 ** 32));

export const ggufString = (text) => [u64(Buffer.byteLength(text)), Buffer.from(text)];
export const ggufArray = (type, items, length = items.length) => [u32(type), u64(length), items];

/** `keys` are `[name, type, bytes]`, and `tensors` are `[name, shape, type, offset]`. */
export function gguf({ version = 3, keys = [], tensors = [], data = [] }) {
  const head = join([
    ['GGUF', u32(version), u64(tensors.length), u64(keys.length)],
    keys.map(([name, type, value]) => [ggufString(name), u32(type), value]),
    tensors.map(([name, shape, type, offset]) => [
      [ggufString(name), u32(shape.length), shape.toReversed().map(u64)],
      [u32(type), u64(offset)],
    ]),
  ]);
  return [head, Buffer.alloc(-head.length & 31), data];
}

function deflate(data) {
  const packed = gzipSync(join(data));
  return {
    method: 8,
    packed: packed.subarray(10, -8),
    crc: packed.readUInt32LE(packed.length - 8),
  };
}

/** A zip64 archive of `[name, data, overrides]`. Only a deflated member has a true checksum. */
export function zip(members, { isDeflated = false, comment = '' } = {}) {
  let end = 0;
  const directory = [];
  const files = members.map(([name, data, overrides]) => {
    const plain = { flags: 0, method: 0, crc: 0, size: sizeOf(data), packed: data, offset: end };
    const member = { ...plain, ...(isDeflated && deflate(data)), ...overrides };
    const { flags, method, crc, size, packed, offset } = member;
    const shared = [[45, flags, method, 0, 33].map(u16), [crc, -1, -1].map(u32), u16(name.length)];
    const sizes = [size, sizeOf(packed)].map(u64);
    const rest = [
      [28, 0, 0, 0].map(u16),
      u32(0),
      u32(-1),
      name,
      u16(1),
      u16(24),
      sizes,
      u64(offset),
    ];
    directory.push(join(['PK\x01\x02', u16(45), shared, rest]));
    const file = [join(['PK\x03\x04', shared, u16(20), name, u16(1), u16(16), sizes]), packed];
    end += sizeOf(file);
    return file;
  });
  const [count, length] = [members.length, sizeOf(directory)];
  return [
    [files, directory],
    ['PK\x06\x06', u64(44), u16(45), u16(45), [0, count, count, length, end].map(u64)],
    ['PK\x06\x07', u32(0), u64(end + length), u32(1)],
    ['PK\x05\x06', u32(0), u32(-1), u64(-1), u16(comment.length), comment],
  ];
}

/** Python values, as pickle's instructions. */
export const py = {
  text: (text) => ['X', u32(text.length), text],
  int: (value) => ['\x8a\x08', u64(value)],
  tuple: (items) => ['(', items, 't'],
  list: (items) => ['](', items, 'e'],
  dict: (pairs) => ['}(', pairs.map(([key, value]) => [py.text(key), value]), 'u'],
  name: (module, name) => `c${module}\n${name}\n`,
  call: (module, name, args) => [py.name(module, name), py.tuple(args), 'R'],
  tensor({ key = '0', numel, shape = [numel], strides = [1], offset = 0, type = 'IntStorage' }) {
    const id = [py.text('storage'), py.name('torch', type), py.text(key), py.text('cpu')];
    return py.call('torch._utils', '_rebuild_tensor_v2', [
      [py.tuple([id, py.int(numel)]), 'Q', py.int(offset)],
      [shape, strides].map((sizes) => py.tuple(sizes.map(py.int))),
      ['\x89', py.call('collections', 'OrderedDict', [])],
    ]);
  },
};

/** A NumPy array of uint8 as protocol 2 has it, with its bytes as text. */
export function pickledArray(bytes) {
  const encoded = (text) => py.call('_codecs', 'encode', [py.text(text), py.text('latin1')]);
  const dtype = [
    py.call('numpy', 'dtype', [py.text('u1'), '\x89', '\x88']),
    [py.tuple([py.int(3), py.text('|'), 'NNN', [-1, -1, 0].map(py.int)]), 'b'],
  ];
  const data = encoded(Buffer.from(Buffer.from(bytes).toString('latin1')));
  const empty = [py.name('numpy', 'ndarray'), py.tuple([py.int(0)]), encoded('b')];
  return [
    py.call('numpy._core.multiarray', '_reconstruct', empty),
    [py.tuple([py.int(1), py.tuple([py.int(bytes.length)]), dtype, '\x89', data]), 'b'],
  ];
}

const pickle = (value) => join(['\x80\x02', value, '.']);

/** The storages' keys count from 0. */
export function torch(value, storages = [], options = {}) {
  const files = storages.map((data, key) => [`archive/data/${key}`, data]);
  return zip([['archive/data.pkl', pickle(value)], ...files, ['archive/version', '3\n']], options);
}

/** Its storages are of 4-byte elements. */
export function legacyTorch(value, storages = []) {
  const magic = '\x8a\x0a\x6c\xfc\x9c\x46\xf9\x20\x6a\xa8\x50\x19';
  const keys = py.list(storages.map((_, key) => py.text(String(key))));
  const data = storages.map((storage) => [u64(sizeOf(storage) / 4), storage]);
  return [[magic, py.int(1001), '}', value, keys].map(pickle), data];
}

export function varint(value) {
  const bytes = [];
  let rest = BigInt.asUintN(64, BigInt(value));
  for (; rest > 127n; rest >>= 7n) bytes.push(Number(rest & 127n) | 128);
  return String.fromCharCode(...bytes, Number(rest));
}

/** A protobuf field: an integer, or else parts. */
export function proto(number, value) {
  return ['number', 'bigint'].includes(typeof value)
    ? [varint(8 * number), varint(value)]
    : [varint(8 * number + 2), varint(sizeOf(value)), value];
}

/** A model with these fields in its graph. */
export const onnxOf = (graph) => [proto(1, 10), proto(7, graph)];

/** A field of a graph. Each attribute is a list of its fields. */
export const onnxNode = (operator, output, attributes) =>
  proto(1, [proto(2, output), proto(4, operator), attributes.map((fields) => proto(5, fields))]);

/** `initializers` are `[name, shape, data type, further fields]`. */
export function onnx(initializers) {
  const tensors = initializers.map(([name, shape, type, fields]) =>
    proto(5, [shape.map((size) => proto(1, size)), proto(2, type), proto(8, name), fields]),
  );
  return onnxOf(tensors);
}

export function external(pairs) {
  const entries = Object.entries(pairs).map(([key, value]) => [
    proto(1, key),
    proto(2, `${value}`),
  ]);
  return [entries.map((entry) => proto(13, entry)), proto(14, 1)];
}
