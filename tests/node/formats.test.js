import assert from 'node:assert/strict';
import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import {
  encodeNpy,
  encodeSafetensors,
  openNpy,
  openSafetensors,
  openTensors,
} from '../../js/files/index.js';
import { memoryStats, Tensor } from '../../js/index.js';
import { cases, coded, fixture, range, refuses, ROOT, scratchFolder } from '../support/common.js';
import { field, npy, safetensors } from '../support/files.js';
import { noise, seeded } from '../support/random.js';

const readNpy = async (source, options) => (await openNpy(source)).read(options);
const valuesOf = (tensor) => [tensor.toArray()].flat(Infinity).map(Number);

test('files from safetensors, PyTorch and NumPy read with the right values', async () => {
  for (const { file, name, dtype, shape, values } of cases('files')) {
    const path = fixture(`files/${file}`);
    const tensor = await (name === null ? readNpy(path) : (await openSafetensors(path)).read(name));
    assert.deepEqual(
      [tensor.dtype, tensor.shape, valuesOf(tensor)],
      [dtype, shape, values],
      `${file} ${name}`,
    );
    if (name === null && !/big|fortran|version/.test(file)) {
      assert.deepEqual(Buffer.from(encodeNpy(tensor)), readFileSync(path), file);
    }
  }
});

test('opening gives meta tensors, and Fortran order stays as strides', async () => {
  const { tensors, metadata } = await openSafetensors(
    new Blob([readFileSync(fixture('files/torch.safetensors'))]),
  );
  assert.deepEqual(
    [metadata, tensors.get('fp4').isMeta, tensors.get('fp4').nbytes],
    [{ format: 'pt' }, true, 8],
  );
  const file = await openNpy(fixture('files/fortran.npy'));
  assert.deepEqual(
    [file.tensor.strides, (await file.read()).strides],
    [
      [1, 2, 6],
      [1, 2, 6],
    ],
  );
  await assert.rejects(file.read({ rows: [0, 1] }), coded('DLW_UNSUPPORTED', /Fortran/));
  await assert.rejects(
    readNpy(fixture('files/scalar.npy'), { rows: [0, 1] }),
    coded('DLW_UNSUPPORTED', /no axes/),
  );
});

test('unaligned data, null metadata and names that look like fields are read', async () => {
  const bytes = safetensors(
    '{"a":{"dtype":"F32","shape":[2],"data_offsets":[0,8]}}',
    new Float32Array([1.5, -2]),
  );
  assert.equal(bytes.length - 8, 62);
  assert.deepEqual((await (await openSafetensors(bytes)).read('a')).toArray(), [1.5, -2]);
  const file = await openSafetensors(safetensors({ __metadata__: null }));
  assert.deepEqual([file.metadata, file.tensors.size], [{}, 0]);
  const tricky = { data_offsets: '"data_offsets":[' };
  const named = await openSafetensors(encodeSafetensors({ data_offsets: Tensor.from(1) }, tricky));
  assert.deepEqual([named.metadata, named.tensors.size], [tricky, 1]);
  await assert.rejects(file.read('toString'), coded('DLW_INVALID', /'toString'/));
});

test('rows follow slice, also from and to the inside of a byte', async () => {
  for (const dtype of ['float4_e2m1fn', 'float6_e2m3fn', 'int16']) {
    const whole = Tensor.fromBytes(
      noise(dtype, Tensor.meta([12, 7], dtype).nbytes),
      [12, 7],
      dtype,
    );
    const file = await openSafetensors(
      encodeSafetensors({ first: Tensor.zeros([3], 'int64'), whole }),
    );
    file.tensors.get('whole').dispose();
    for (const rows of [
      ...range(6).flatMap((start) => range(6).map((stop) => [start, stop])),
      [-3, null],
      [null, 99],
    ]) {
      const part = await file.read('whole', { rows });
      assert.deepEqual(
        [part.shape, new Uint8Array(part.data.slice().buffer)],
        [whole.slice(rows).shape, whole.slice(rows).toBytes()],
        `${dtype} ${rows}`,
      );
    }
    for (const rows of [1, [0, 4, 2], [0.5, 1]]) {
      await assert.rejects(file.read('whole', { rows }), coded('DLW_INVALID'));
    }
  }
  const tall = Tensor.fromBytes(noise(2, 9e6 + 1), [2, 9e6 + 1], 'float4_e2m1fn');
  const file = await openSafetensors(encodeSafetensors({ tall }));
  assert.ok(
    Buffer.from((await file.read('tall', { rows: [1, 2] })).toBytes()).equals(
      tall.slice([1, 2]).toBytes(),
    ),
  );
});

test('a .npy header is read as older NumPy and other writers spell it', async () => {
  const spellings = [
    "{'descr': '<i2', 'fortran_order': False, 'shape': (1L, 3L), }",
    "{'shape': (1, 3), 'fortran_order': False, 'descr': '<i2'}",
    '{"descr":"<i2","fortran_order":False,"shape":(1,3,)}',
    "{ u'descr' : u'=i2',\r\n\t'fortran_order' : True , 'shape' : [ 1 , 3 ] , }",
    "{'descr': 'int16', 'fortran_order': False, 'shape': (1, 3)}",
  ];
  for (const dict of spellings) {
    for (const alignment of [1, 16, 64]) {
      assert.deepEqual(
        (await readNpy(npy(dict, new Int16Array([1, -2, 3, 9]), alignment))).toArray(),
        [[1, -2, 3]],
        dict,
      );
    }
  }
});

test("NumPy's letters for types, its plain bytes, and a Fortran vector's rows are read", async () => {
  assert.deepEqual((await readNpy(fixture('odd-files/char-code.npy'))).toArray(), [1, 2]);
  const bits = await readNpy(fixture('odd-files/bf16-void.npy'));
  assert.deepEqual([bits.dtype, bits.bitcast('bfloat16').toArray()], ['uint8x2', [1, 2]]);
  for (const shape of ['(10,)', '(10, 1)', '(1, 10)']) {
    const bytes = npy(`{'descr': 'B', 'fortran_order': True, 'shape': ${shape}}`, range(10));
    const expected = shape === '(1, 10)' ? range(10) : [0, 1, 2];
    assert.deepEqual(valuesOf(await readNpy(bytes, { rows: [0, 3] })), expected);
  }
});

test('every file tells its format and how it stores a tensor', async () => {
  const old = await openTensors(fixture('odd-files/written-by-0.1.0.safetensors'));
  const values = await Promise.all(['ids', 'w', 'fp4'].map((name) => old.read(name)));
  assert.deepEqual(values.flatMap(valuesOf), [1, -2, 1, 2, 3, 4, 0.5, -6]);
  old.close();
  assert.deepEqual(
    [old.format, old.metadata, old.skipped, old.stored('w')],
    ['safetensors', { note: 'é' }, new Map(), { encoding: 'bfloat16', nbytes: 8 }],
  );
  refuses('DLW_INVALID', () => old.stored('x'), /no tensor 'x'/);

  const bytes = readFileSync(fixture('files/scalar.npy'));
  const lone = await openTensors(new File([bytes], 'misnamed.json'));
  assert.deepEqual([lone.format, (await lone.read('array')).get()], ['npy', 7.5]);
  const { format, ...rest } = await openNpy(bytes);
  assert.deepEqual([format, Object.keys(rest)], ['npy', ['tensor', 'read', 'close']]);
  // This header's length spells the start of a pickle.
  assert.equal((await openTensors(safetensors('{}'.padEnd(0x0280)))).format, 'safetensors');
});

test('a file of no known format is refused with a list of the formats', async () => {
  for (const open of [openTensors, openSafetensors, openNpy]) {
    await assert.rejects(
      open(join(ROOT, 'examples/photos/chelsea.png')),
      coded('DLW_FORMAT', /none of the .*safetensors, .npy, .npz, GGUF, PyTorch or ONNX/),
    );
  }
});

test('a malformed .npy is refused by cause', async () => {
  const header = (descr, shape = '(1,)') =>
    `{'descr': ${descr}, 'fortran_order': False, 'shape': ${shape}, }`;
  const faults = [
    ['DLW_UNSUPPORTED', /objects/, header("'|O'")],
    ['DLW_UNSUPPORTED', /strings/, header("'<U3'")],
    ['DLW_UNSUPPORTED', /records/, header("[('a', '<i4'), ('b', '<f8', (2,))]")],
    ['DLW_UNSUPPORTED', /dates/, header("'<M8[ns]'")],
    ['DLW_UNSUPPORTED', /f16/, header("'<f16'")],
    ['DLW_FORMAT', /descr/, header('4')],
    ['DLW_FORMAT', /negative/, header("'|u1'", '(-1,)')],
    ['DLW_FORMAT', /2\^53/, header("'|u1'", '(9007199254740993,)')],
    ['DLW_FORMAT', /truncated/, header("'|u1'", '(4294967297,)')],
    ['DLW_FORMAT', /dict/, header("__import__('os')")],
    ['DLW_FORMAT', /just descr/, "{'descr': '|u1', 'shape': ()}"],
    ['DLW_FORMAT', /limit is 10000/, header("'|u1'").padEnd(10001)],
  ];
  for (const [code, message, dict] of faults) {
    await assert.rejects(openNpy(npy(dict, [0, 0, 0, 0])), coded(code, message), dict);
  }
});

test('a malformed safetensors file is refused by cause', async () => {
  const one = field('U8', [1], 0, 1);
  const faults = [
    [/gap of 1/, { a: one, b: field('U8', [1], 2, 3) }, 3],
    [/overlap of 1/, { a: one, b: one }, 1],
    [/trailing/, { a: one }, 2],
    [/truncated/, { a: field('U8', [2 ** 32 + 1], 0, 2 ** 32 + 1) }, 1],
    [/takes 4294967297 bytes/, { a: field('U8', [2 ** 32 + 1], 0, 1) }, 1],
    [/multiply past/, { a: field('U8', [2 ** 32, 2 ** 32], 0, 0) }, 0],
    [/inside a byte/, { a: field('F4', [3], 0, 2) }, 2],
    [/bad shape/, { a: field('U8', ['1'], 0, 1) }, 1],
    [/data_offsets/, { a: field('U8', [1], -1, 0) }, 0],
    [/data_offsets/, { a: null }, 0],
    [/object of strings/, { __metadata__: { step: 1 } }, 0],
    [/twice/, JSON.stringify({ a: one, b: { ...one, dtype: 'I8' } }).replace('"b"', '"a"'), 1],
    [/twice/, `{"a":${JSON.stringify(one).replace('_', '\\u005f')},"a":${JSON.stringify(one)}}`, 1],
    [/twice/, `{"a":null,"\\u0061":${JSON.stringify(one)}}`, 1],
    [/twice/, JSON.stringify({ a: one }).replace('"dtype', '"data_offsets":[1,2],"dtype'), 1],
    [/JSON is malformed/, '{"a":', 0],
    [/does not start/, '[]', 0],
  ];
  for (const [message, header, size] of faults) {
    await assert.rejects(
      openSafetensors(safetensors(header, new Uint8Array(size))),
      coded('DLW_FORMAT', message),
    );
  }
  await assert.rejects(
    openSafetensors(safetensors({ a: field('Q4', [1], 0, 1) }, [0])),
    coded('DLW_UNSUPPORTED', /'Q4'/),
  );
});

test('a file of another kind is refused with what it is', async () => {
  const otherKinds = [
    [
      /Git LFS pointer/,
      'version https://git-lfs.github.com/spec/v1\r\noid sha256:00\r\nsize 5\r\n',
    ],
    [/HTML page/, '\n<!DOCTYPE html>\n<html><body>Not Found</body></html>'],
    [/zip archive/, 'PK\x03\x04\x14\0\0\0\0\0archive/data.pkl'],
    [/zip archive/, 'PK\x03\x04\0\0\0\0\0\0archive/data.pkl'],
    [/GGUF/, 'GGUF\x03\0\0\0\x23\x01\0\0\0\0\0\0'],
    [/pickle/, '\x80\x02\x8a\x0al\xfc\x9cF\xf9 j\xa8P\x19.'],
    [/WAV file.*readAudio\(\) of dlpack-wasm\/audio/, 'RIFF\x24\0\0\0WAVEfmt '],
    [/WAV file/, 'RF64\xff\xff\xff\xffWAVEds64'],
    [/ORT format/, '\x18\0\0\0ORTM\0\0\0\0\x0c\0\x10\0'],
    [/empty/, ''],
  ];
  for (const [message, text] of otherKinds) {
    for (const open of [openSafetensors, openNpy]) {
      await assert.rejects(open(Buffer.from(text, 'latin1')), coded('DLW_FORMAT', message));
    }
  }
  await assert.rejects(openSafetensors(fixture('files/bool.npy')), coded('DLW_FORMAT', /openNpy/));
  await assert.rejects(
    openNpy(fixture('files/torch.safetensors')),
    coded('DLW_FORMAT', /openSafetensors/),
  );
});

test('writing keeps any name and any view, and refuses what the format lacks', async () => {
  const turned = Tensor.from([
    [1, 2, 3],
    [4, 5, 6],
  ]).transpose();
  const file = await openSafetensors(
    encodeSafetensors(
      new Map([
        ['__proto__', Tensor.from([1], 'int8')],
        ['"\n猫', turned],
      ]),
      JSON.parse('{"__proto__":"x"}'),
    ),
  );
  assert.deepEqual(
    [[...file.tensors.keys()], Object.entries(file.metadata)],
    [['"\n猫', '__proto__'], [['__proto__', 'x']]],
  );
  assert.deepEqual((await file.read('"\n猫')).toArray(), turned.toArray());

  refuses(
    'DLW_UNSUPPORTED',
    () => encodeSafetensors({ a: Tensor.zeros([3], 'float4_e2m1fn') }),
    /inside a byte/,
  );
  refuses(
    'DLW_UNSUPPORTED',
    () => encodeSafetensors({ a: Tensor.zeros([2], 'float4_e2m1fnx2') }),
    /bitcast/,
  );
  refuses(
    'DLW_UNSUPPORTED',
    () => encodeSafetensors({ a: Tensor.zeros([2], 'int4') }),
    /to\('int8'\)/,
  );
  refuses('DLW_UNSUPPORTED', () => encodeNpy(Tensor.zeros([2], 'bfloat16')), /to\('float32'\)/);
  refuses('DLW_NO_DATA', () => encodeNpy(Tensor.meta([2 ** 40])));
  refuses('DLW_NO_MEMORY', () => encodeNpy(turned.broadcastTo([2 ** 45, 3, 2])));
  for (const args of [
    [{ __metadata__: turned }],
    [{ a: [1] }],
    [turned],
    [[turned]],
    [{ '\ud800': turned }],
    [{}, { step: 1 }],
  ]) {
    refuses('DLW_INVALID', () => encodeSafetensors(...args));
  }
});

test('an index opens its shards as one, however it was saved', async (t) => {
  const folder = scratchFolder(t);
  const path = join(folder, 'model.safetensors.index.json');
  const weightMap = Object.fromEntries(range(9).map((i) => [`层.${i}`, `part #${i}.safetensors`]));
  for (const [name, shard] of Object.entries(weightMap)) {
    writeFileSync(
      join(folder, shard),
      encodeSafetensors({ [name]: Tensor.from(Number(name.at(-1))) }),
    );
  }
  const text = JSON.stringify(
    { metadata: { total_size: 36, format: 'pt' }, weight_map: weightMap },
    null,
    2,
  );
  for (const saved of [text, `\ufeff${text}`, `${text}\n`.replaceAll('\n', '\r\n')]) {
    writeFileSync(path, saved);
    const file = await openSafetensors(path);
    assert.deepEqual(
      [[...file.tensors.keys()], file.metadata],
      [Object.keys(weightMap), { total_size: '36', format: 'pt' }],
    );
    assert.equal((await file.read('层.7')).get(), 7);
  }

  const faults = [
    ['DLW_IO', /gone/, { ...weightMap, extra: 'gone' }],
    ['DLW_FORMAT', /weight_map/, undefined],
    ...['../a', 'a/../../b', '/a', 'a\\b', '..', '', 'C:a', 5].map((shard) => [
      'DLW_FORMAT',
      /plain file name/,
      { a: shard },
    ]),
  ];
  for (const [code, message, map] of faults) {
    writeFileSync(path, JSON.stringify({ weight_map: map }));
    await assert.rejects(openSafetensors(path), coded(code, message));
  }
  truncateSync(path, 100_000_001);
  await assert.rejects(openSafetensors(path), coded('DLW_FORMAT', /limit/));
});

test('every truncation and 12,000 mutations end in a result or a coded error', async () => {
  const { below, pick } = seeded(4);
  const tensors = {
    a: Tensor.zeros([2, 3]),
    b: Tensor.zeros([4, 1], 'float6_e2m3fn'),
    c: Tensor.zeros([], 'int64'),
  };
  const samples = [
    [openSafetensors, encodeSafetensors(tensors, { k: 'v' })],
    ...['fortran', 'big-endian-c8', 'version-2'].map((name) => [
      openNpy,
      readFileSync(fixture(`files/${name}.npy`)),
    ]),
  ];
  const snippets = [
    '9',
    '0',
    '-',
    '.5',
    'e9',
    '4294967296',
    ',1',
    '[',
    ']',
    '(',
    '"',
    "'",
    'null',
    '{}',
    '\\',
    '\0',
    '\xff',
  ];
  const { heapBytes } = memoryStats();
  const attempt = async (open, bytes) => {
    try {
      const file = await open(bytes);
      for (const name of file.tensors?.keys() ?? [undefined]) {
        const tensor = await file.read(name);
        assert.ok(tensor.nbytes <= bytes.length);
        tensor.dispose();
      }
      return 'read';
    } catch (error) {
      if (!/^DLW_(FORMAT|UNSUPPORTED)$/.test(error.code)) throw error;
      return error.code;
    }
  };
  const outcomes = new Set();
  for (const [open, bytes] of samples) {
    for (const length of range(bytes.length)) {
      assert.equal(await attempt(open, bytes.subarray(0, length)), 'DLW_FORMAT');
    }
    for (let round = 0; round < (open === openNpy ? 2000 : 6000); round++) {
      const mutant = Buffer.from(bytes);
      for (let edits = 1 + below(2); edits > 0; edits--) {
        mutant.write(
          below(2) ? pick(snippets) : String.fromCharCode(below(256)),
          below(bytes.length),
          'latin1',
        );
      }
      outcomes.add(await attempt(open, mutant));
    }
  }
  assert.deepEqual([outcomes.size, memoryStats().heapBytes], [3, heapBytes]);
});
