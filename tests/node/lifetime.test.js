import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { concat, memoryStats, scope, Tensor } from '../../js/index.js';
import { refuses } from '../support/common.js';

/** How many storages `call` leaves alive. Nothing is collected in between, as it does not yield. */
function growth(call) {
  const before = memoryStats().liveStorages;
  call();
  return memoryStats().liveStorages - before;
}

test('a view of a freed storage throws, and never shows what came after it', () => {
  const owner = Tensor.from([1, 2, 3]);
  const view = owner.slice([1, 3]);
  assert.equal(view.data[0], 2);
  owner.dispose();
  owner[Symbol.dispose]();
  const other = Tensor.from([7, 8, 9]);
  for (const t of [owner, view]) {
    const uses = [
      () => t.data,
      () => t.get(0),
      () => t.slice(0),
      () => t.permute(0),
      () => t.clone(),
      () => t.toArray(),
      () => other.copyFrom(t),
      () => concat([other, t]),
      () => t.toDLPack(),
    ];
    for (const use of uses) refuses('DLW_DISPOSED', use);
  }
  assert.deepEqual(
    [view.disposed, view.shape, view.nbytes, view.size(0), view.is_contiguous()],
    [true, [2], 8, 2, true],
  );
});

test('a storage lives until its last owner is disposed of', () => {
  const first = Tensor.from([
    [1, 2],
    [3, 4],
  ]);
  const view = first.slice(1);
  const owners = [first, view.contiguous(), view.reshape([2, 1]), first.flatten()];
  assert.deepEqual([owners[1].offset, owners[1].dataPtr()], [2, view.dataPtr()]);
  first.slice(0).dispose();
  for (const owner of owners) {
    assert.deepEqual(view.toArray(), [3, 4]);
    assert.equal(
      growth(() => owner.dispose()),
      owner === owners.at(-1) ? -1 : 0,
    );
  }
});

test('scope keeps what is returned, at any depth, and disposes of the rest', () => {
  let result;
  const kept = growth(() => {
    result = scope(() => {
      Tensor.zeros([5]).clone();
      const nested = {
        list: [new Map([['key', Tensor.from([1])]])],
        view: Tensor.from([2, 3]).flip(0),
        data: Tensor.from([4]).data,
      };
      return Object.assign(nested, { nested });
    });
  });
  assert.equal(kept, 3);
  Tensor.from([9]);
  assert.deepEqual(
    [result.list[0].get('key').get(0), result.view.get(0), result.data[0]],
    [1, 3, 4],
  );
  assert.equal(
    growth(() => result.view.dispose()),
    -1,
  );
});

test('what a scope returns passes to the enclosing one, and older tensors are left alone', () => {
  const old = Tensor.from([1, 2]);
  let inner;
  const left = growth(() =>
    scope(() => {
      inner = scope(() => [
        Tensor.zeros([2]).flip(0),
        Tensor.zeros([2]).data,
        old,
        old.flip(0),
        old.flatten(),
      ]);
      assert.equal(inner[0].get(0), 0);
    }),
  );
  assert.deepEqual(
    [left, inner[0].disposed, inner[3].get(0), inner[4].disposed],
    [0, true, 2, true],
  );
  assert.equal(
    growth(() => old.dispose()),
    -1,
  );
});

test('scope cleans up after a throw, and refuses a promise', () => {
  const fails = () => Tensor.zeros([2]).view([3]);
  const waits = async () => {
    const t = Tensor.zeros([2]);
    await null;
    return t.get(0);
  };
  for (const fn of [fails, waits, 5]) {
    assert.equal(
      growth(() => refuses('DLW_INVALID', () => scope(fn))),
      0,
    );
  }
});

test('a returned data array owns its storage only if its tensor is not returned too', () => {
  const { t } = scope(() => {
    const made = Tensor.from([1, 2]);
    return { data: made.data, t: made };
  });
  assert.equal(
    growth(() => t.dispose()),
    -1,
  );
});

test("scope searches another realm's containers, and long or sparse arrays", () => {
  const containers = [
    runInNewContext('(t) => new Map([[1, new Set([{ list: [t] }])]])'),
    (t) => [...Array(5000).keys(), t],
    (t) => Object.assign([], { [2 ** 32 - 2]: t }),
    (t) => Object.assign([], { t }),
  ];
  for (const contain of containers) {
    let t;
    scope(() => contain((t = Tensor.from([1]))));
    assert.equal(t.disposed, false);
  }
});
