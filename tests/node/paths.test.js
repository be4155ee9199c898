// A path means what the system takes it to mean, however it is spelt.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { relative } from 'node:path';
import { test } from 'node:test';
import { createSafetensorsWriter, encodeSafetensors, openTensors } from '../../js/files/index.js';
import { Tensor } from '../../js/index.js';
import { convertHere } from '../support/command.js';
import { coded, range, scratchFolder } from '../support/common.js';
import { seeded } from '../support/random.js';

const FOLDERS = ['.', 'real', 'real/sub'];
/** Steps that lead from the root back to it, somewhere else, or nowhere. */
const STEPS = ['.', '', 'real', 'real/sub', 'link', 'link/..', 'real/..', 'link/../..', 'real/up'];
const DEAD_ENDS = ['nope/..', 'model/..', 'dangling/..'];
const NAMES = ['model', 'shard', 'index.json', 'soft', 'hard', 'other', 'new', 'dangling'];
const ENDINGS = ['', '', '', '', '', '', '', '', '', '/', '/.'];

/** Each folder has files of the same names, and each file has its own value. */
function makeTree(root) {
  fs.mkdirSync(`${root}/real/sub`, { recursive: true });
  fs.symlinkSync('real/sub', `${root}/link`);
  fs.symlinkSync('..', `${root}/real/up`);
  FOLDERS.forEach((folder, i) => {
    const at = (name) => `${root}/${folder}/${name}`;
    ['model', 'shard', 'other'].forEach((name, j) =>
      fs.writeFileSync(at(name), encodeSafetensors({ w: Tensor.from([3 * i + j]) })),
    );
    fs.writeFileSync(at('index.json'), JSON.stringify({ weight_map: { w: 'shard' } }));
    fs.symlinkSync('model', at('soft'));
    fs.symlinkSync('nowhere', at('dangling'));
    fs.linkSync(at('shard'), at('hard'));
  });
}

/** Each file's bytes and each link's target, by its path. */
function snapshot(root) {
  const contents = new Map();
  for (const folder of FOLDERS) {
    for (const entry of fs.readdirSync(`${root}/${folder}`, { withFileTypes: true })) {
      const path = `${root}/${folder}/${entry.name}`;
      if (entry.isSymbolicLink()) contents.set(path, `to ${fs.readlinkSync(path)}`);
      if (entry.isFile()) contents.set(path, fs.readFileSync(path, 'hex'));
    }
  }
  return contents;
}

function changesSince(before, root) {
  const after = snapshot(root);
  const paths = new Set([...before.keys(), ...after.keys()]);
  return [...paths].filter((path) => before.get(path) !== after.get(path));
}

/** What the system answers, or nothing if it refuses. */
function ask(call) {
  try {
    return call();
  } catch {
    return undefined;
  }
}

const inodeOf = (path) => ask(() => fs.statSync(path).ino);
const valueOf = async (source) => (await (await openTensors(source)).read('w')).get(0);

/** No step leads above the root, so nothing outside it can be written. */
function spell(root, { below, pick }, names = NAMES) {
  const start = pick([root, relative('.', root)]);
  const steps = range(below(3)).map(() => pick(below(12) === 0 ? DEAD_ENDS : STEPS));
  return [start, ...steps, pick(names)].join('/') + pick(ENDINGS);
}

/** Calls `play` in a tree that is made anew after each change. */
async function inRounds(t, count, play) {
  const root = `${scratchFolder(t)}/tree`;
  makeTree(root);
  const before = snapshot(root);
  for (let round = 0; round < count; round++) {
    await play(root, () => changesSince(before, root));
    if (changesSince(before, root).length === 0) continue;
    fs.rmSync(root, { recursive: true });
    makeTree(root);
  }
}

test('convert reads what the system would, and changes only an output that it may', async (t) => {
  const random = seeded(15);
  const seen = { converted: 0, overwritten: 0, ownSource: 0, unreadable: 0 };
  await inRounds(t, 400, async (root, changes) => {
    const source = spell(root, random, NAMES.slice(0, 5));
    const output = spell(root, random);
    const force = random.below(3) > 0;
    const label = `${source} to ${output}, force ${force}`;
    const data = source.replace(/index\.json$/, 'shard');
    const bytes = ask(() => fs.readFileSync(data));
    const isOwn = bytes && [source, data].some((path) => inodeOf(path) === inodeOf(output));
    const exists = ask(() => fs.lstatSync(output));
    const isWritable = !/\/\.?$/.test(output) && inodeOf(output.replace(/[^/]*$/, ''));
    const error = await convertHere(source, output, { force, dtype: 'float16' }).then(
      () => undefined,
      (reason) => reason,
    );
    assert.equal(!error, Boolean(bytes && isWritable && !isOwn && (force || !exists)), label);
    if (error) {
      assert.deepEqual(changes(), [], label);
      if (isOwn && force) seen.ownSource++;
      if (!bytes) seen.unreadable++;
      return;
    }
    seen[exists ? 'overwritten' : 'converted']++;
    assert.deepEqual(changes().map(inodeOf), [inodeOf(output)], label);
    assert.deepEqual(fs.readFileSync(data), bytes, label);
    assert.equal(await valueOf(fs.readFileSync(output)), await valueOf(bytes), label);
  });
  assert.ok(Math.min(...Object.values(seen)) >= 3, JSON.stringify(seen));
});

test('the writer changes the file that the system names, and no other', async (t) => {
  const random = seeded(16);
  const w = Tensor.from([99]);
  let written = 0;
  await inRounds(t, 80, async (root, changes) => {
    const path = spell(root, random);
    if (/\/\.?$/.test(path) || !inodeOf(path.replace(/[^/]*$/, ''))) {
      await assert.rejects(createSafetensorsWriter(path, { w }), coded('DLW_IO'), path);
      assert.deepEqual(changes(), [], path);
      return;
    }
    const writer = await createSafetensorsWriter(path, { w });
    await writer.write('w', w);
    await writer.close();
    assert.deepEqual(changes().map(inodeOf), [inodeOf(path)], path);
    assert.equal(await valueOf(fs.readFileSync(path)), 99, path);
    written++;
  });
  assert.ok(written > 20 && written < 70, `${written}`);
});

test('`..` after a link or a missing folder is not dropped', async (t) => {
  await inRounds(t, 1, async (root, changes) => {
    assert.equal(await valueOf(`${root}/link/../model`), 3);
    assert.equal(await valueOf(`${root}/link/../index.json`), 4);
    await assert.rejects(openTensors(`${root}/nope/../model`), coded('DLW_IO', /ENOENT/));
    await assert.rejects(convertHere(`${root}/model`, `${root}/nope/../model`), /ENOENT/);
    await assert.rejects(
      convertHere(`${root}/real/model`, `${root}/link/../model`, { force: true }),
      /a file of the source/,
    );
    assert.deepEqual(changes(), []);
  });
});
