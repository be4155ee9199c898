// Where a URL leads is remembered, for as long as that works.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openTensors } from '../../js/files/index.js';
import { range } from '../support/common.js';
import { field, safetensors } from '../support/files.js';
import { answer, startHub, TOKEN } from '../support/hub.js';
import { listen, sendRange } from '../support/server.js';

const FILE = safetensors({ w: field('U8', [200], 0, 200) }, range(200));
const SECRETS = { ...TOKEN, Cookie: 'a=1', 'Proxy-Authorization': 'Basic YTpi' };

const readAt = async (file, i, options) => (await file.read('w', { slice: [i], ...options })).get();
const secretsIn = (requests) =>
  requests.flatMap((headers) => Object.keys(SECRETS).filter((name) => headers[name.toLowerCase()]));

async function openOnHub(t, options) {
  const hub = await startHub(t, { model: FILE });
  return {
    ...hub,
    file: await openTensors(`${hub.origin}/model`, { headers: SECRETS, ...options }),
  };
}

test('200 reads visit a redirect once, and its target gets no credentials', async (t) => {
  const { file, visits, stored } = await openOnHub(t);
  assert.deepEqual(await Promise.all(range(200).map((i) => readAt(file, i))), range(200));
  assert.deepEqual([visits.length, stored.length, secretsIn(stored)], [1, 201, []]);
});

test("a target that turns a read away sends it back to the caller's URL, at no cost", async (t) => {
  const { file, visits, faults } = await openOnHub(t, { retries: 0 });
  for (const fault of [
    ...[400, 401, 403, 404, 410].map((status) => answer(status)),
    (request) => request.destroy(),
    (request, response) => response.writeHead(200, { 'Content-Type': 'text/html' }).end('<html>'),
  ]) {
    visits.length = 0;
    faults.push(fault);
    assert.deepEqual([await readAt(file, 5), await readAt(file, 6), visits.length], [5, 6, 1]);
  }
  faults.push(answer(404), answer(404));
  await assert.rejects(readAt(file, 5), { code: 'DLW_IO', status: 404 });
});

test("a busy target costs a retry, which goes to the caller's URL", async (t) => {
  const { file, visits, faults } = await openOnHub(t);
  faults.push(answer(503, { 'Retry-After': 0 }));
  assert.deepEqual([await readAt(file, 5, { retries: 1 }), visits.length], [5, 2]);
  faults.push((request, response) => response.writeHead(503).end(`no ${request.url}`));
  await assert.rejects(readAt(file, 5, { retries: 0 }), { message: /503.*no \/model'$/ });
});

test('a fetch that adds a token itself is given no URL of another origin', async (t) => {
  const adding = (url, init) => fetch(url, { ...init, headers: { ...init.headers, ...TOKEN } });
  const { file, stored } = await openOnHub(t, { headers: undefined, fetch: adding });
  assert.deepEqual([await readAt(file, 5), secretsIn(stored)], [5, []]);
});

test("a URL's password goes to a target of its own origin, and to no other", async (t) => {
  const seen = [];
  const serve = (request, response) => {
    seen.push(`${request.url} ${'authorization' in request.headers}`);
    const Location = { '/near': '/file', '/far': `${other}/file` }[request.url];
    if (Location) response.writeHead(307, { Location }).end();
    else sendRange(request, response, FILE);
  };
  const other = await listen(t, serve);
  const origin = (await listen(t, serve)).replace('//', '//me:secret@');
  for (const path of ['/near', '/far']) await readAt(await openTensors(origin + path), 0);
  assert.deepEqual(seen, [
    ...['/near true', '/file true', '/file true'],
    ...['/far true', '/file false', '/file false'],
  ]);
});
