// What can only be read from its start is read a fixed number of times, however its tensors lie.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { encodeSafetensors, openTensors } from '../../js/files/index.js';
import { Tensor } from '../../js/index.js';
import { convertHere } from '../support/command.js';
import { coded, range, scratchFolder } from '../support/common.js';
import { npy } from '../support/files.js';
import {
  join,
  legacyTorch,
  onnx,
  pickledArray,
  proto,
  py,
  torch,
  zip,
} from '../support/model-files.js';
import { noise, seeded } from '../support/random.js';
import { listen, sendRange } from '../support/server.js';

const [COUNT, NUMEL] = [60, 1000];
const DATA = noise(1, 4 * COUNT * NUMEL);
const NAMES = range(COUNT).map((i) => `w${i}`);
const ORDERS = { forwards: range(COUNT), shuffled: seeded(1).shuffle(range(COUNT)) };

const partAt = (i) => DATA.slice(4 * NUMEL * i, 4 * NUMEL * (i + 1));

/** The tensors are spread over so many storages, and take them in turn. */
function checkpoint(order, storages) {
  const each = COUNT / storages;
  const tensorAt = (i) => {
    const [key, offset] = [String(i % storages), Math.floor(i / storages) * NUMEL];
    return py.tensor({ key, numel: each * NUMEL, shape: [NUMEL], offset });
  };
  return [
    py.dict(order.map((i) => [NAMES[i], tensorAt(i)])),
    range(storages).map((key) => range(each).map((i) => partAt(i * storages + key))),
  ];
}

async function assertConverts(t, source) {
  const folder = scratchFolder(t);
  await convertHere(source, `${folder}/out`);
  assert.deepEqual(readdirSync(folder), ['out']);
  const file = await openTensors(`${folder}/out`);
  for (const [i, name] of NAMES.entries()) {
    assert.ok(Buffer.from((await file.read(name)).toBytes()).equals(partAt(i)), name);
  }
}

test('a server that ignores ranges is asked a few times, for any format and order', async (t) => {
  const dict = `{'descr': '<i4', 'fortran_order': False, 'shape': (${NUMEL},)}`;
  const arrays = NAMES.map((name, i) => [`${name}.npy`, npy(dict, partAt(i))]);
  const files = [
    ...Object.values(ORDERS).flatMap((order) => [
      torch(...checkpoint(order, COUNT)),
      torch(...checkpoint(order, 3), { isDeflated: true }),
      legacyTorch(...checkpoint(order, COUNT)),
    ]),
    zip(arrays),
    zip(arrays, { isDeflated: true }),
    onnx(NAMES.map((name, i) => [name, [NUMEL], 6, proto(9, partAt(i))])),
  ];
  for (const [i, bytes] of files.map(join).entries()) {
    const headers =
      i % 3 === 0 ? { 'Transfer-Encoding': 'chunked' } : { 'Content-Length': bytes.length };
    const serve = t.mock.fn((_, response) => response.writeHead(200, headers).end(bytes));
    await assertConverts(t, await listen(t, serve));
    assert.ok(serve.mock.callCount() <= 6, `${serve.mock.callCount()} requests for file ${i}`);
  }
});

test('and so it is for each of many shards', async (t) => {
  const shardOf = (i) => `shard${i % 10}`;
  const weight_map = Object.fromEntries(NAMES.map((name, i) => [name, shardOf(i)]));
  const serve = t.mock.fn(({ url }, response) => {
    const inShard = range(COUNT).filter((i) => url === `/${shardOf(i)}`);
    const tensors = new Map(inShard.map((i) => [NAMES[i], Tensor.from(partAt(i))]));
    const metadata = { padding: ' '.repeat(70_000) };
    response.end(
      tensors.size > 0 ? encodeSafetensors(tensors, metadata) : JSON.stringify({ weight_map }),
    );
  });
  await assertConverts(t, `${await listen(t, serve)}/index.json`);
  assert.ok(serve.mock.callCount() <= 31, `${serve.mock.callCount()} requests`);
});

test('a deflated storage that many tensors share is inflated at most twice', async (t) => {
  for (const order of Object.values(ORDERS)) {
    for (const storages of [1, 3]) {
      const bytes = join(torch(...checkpoint(order, storages), { isDeflated: true }));
      let sent = 0;
      const url = await listen(
        t,
        (request, response) => (sent += sendRange(request, response, bytes)),
      );
      await assertConverts(t, url);
      assert.ok(sent < 3 * bytes.length, `${sent} bytes of ${bytes.length}`);
    }
  }
});

test('and so is a deflated pickle that holds many NumPy arrays', async (t) => {
  for (const order of Object.values(ORDERS)) {
    const value = py.dict(order.map((i) => [NAMES[i], pickledArray(partAt(i))]));
    const bytes = join(torch(value, [], { isDeflated: true }));
    let sent = 0;
    const url = await listen(
      t,
      (request, response) => (sent += sendRange(request, response, bytes)),
    );
    await assertConverts(t, url);
    assert.ok(sent < 5 * bytes.length, `${sent} bytes of ${bytes.length}`);
  }
});

test('a download that fails leaves nothing behind', async (t) => {
  const bytes = join(torch(...checkpoint(ORDERS.shuffled, COUNT)));
  const folder = scratchFolder(t);
  for (const allowed of [1, 2]) {
    let requests = 0;
    const url = await listen(t, (_, response) => {
      if (requests++ < allowed) response.end(bytes);
      else response.writeHead(404).end();
    });
    await assert.rejects(convertHere(url, `${folder}/out`), coded('DLW_IO', /404/));
    assert.deepEqual(readdirSync(folder), []);
  }
});
