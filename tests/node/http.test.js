// Busy, broken and guarded servers, and real nginx.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { openSafetensors, openTensors } from '../../js/files/index.js';
import { memoryStats } from '../../js/index.js';
import { coded, range, scratchFolder } from '../support/common.js';
import {
  field,
  HUGE_NPY_HEAD,
  MARKED_ROWS,
  rejectsCleanly,
  safetensors,
  writeHugeFile,
} from '../support/files.js';
import { answer, dropAfter, stallAfter, startHub, TOKEN } from '../support/hub.js';
import { NEEDS_NGINX, startNginx } from '../support/nginx.js';
import { noise } from '../support/random.js';
import { assertContents, savedBytes, savedCase } from '../support/saved.js';
import { listen, sendRange } from '../support/server.js';

const DATA = noise(2, 1e6);
const FILE = safetensors({ w: field('U8', [10, 1e5], 0, 1e6) }, DATA);
const DATA_START = FILE.length - DATA.length;
const SMALL = safetensors({ a: field('U8', [2], 0, 2) }, [3, 4]);
const INDEX = Buffer.from(JSON.stringify({ weight_map: { a: 'small' } }).padEnd(1e5));
const AT_ONCE = { 'Retry-After': 0 };

async function openOnHub(t, options) {
  const hub = await startHub(t, { model: FILE });
  const file = await openTensors(`${hub.origin}/model`, { headers: TOKEN, ...options });
  hub.stored.length = 0;
  return { ...hub, file };
}

async function assertWhole(reading) {
  assert.ok(Buffer.from((await reading).data).equals(DATA));
}

async function assertSmall(source, options) {
  assert.deepEqual((await (await openTensors(source, options)).read('a')).toArray(), [3, 4]);
}

/** As across origins, where a server exposes no header. */
async function hiding(url, init) {
  const { body, status, headers } = await fetch(url, init);
  return new Response(body, {
    status,
    headers: [...headers].filter(([name]) => name === 'content-length'),
  });
}

test('a token reaches the hub, for shards too, and never the store that it redirects to', async (t) => {
  const { origin, stored } = await startHub(t, { 'index.json': INDEX, small: SMALL });
  for (const headers of [TOKEN, new Headers(TOKEN), Object.entries(TOKEN)]) {
    await assertSmall(`${origin}/index.json`, { headers });
  }
  assert.ok(stored.length > 0 && stored.every((headers) => !headers.authorization));
  await assert.rejects(openTensors(`${origin}/small`), {
    ...coded('DLW_IO', /401.*This model is gated.*token/),
    status: 401,
  });
});

test("a read's headers go over those of the opening", async (t) => {
  const { file, stored } = await openOnHub(t);
  await assertWhole(file.read('w', { headers: { 'X-Trace': '7' } }));
  assert.equal(stored[0]['x-trace'], '7');
  await assert.rejects(file.read('w', { headers: { authorization: 'old' } }), { status: 401 });
});

test('a busy server is tried again, as often as retries says', async (t) => {
  const { file, faults, stored } = await openOnHub(t, { retries: 6 });
  faults.push(...[408, 429, 500, 502, 503, 504].map((status) => answer(status, AT_ONCE)));
  await assertWhole(file.read('w'));
  for (const [status, retries, requests] of [
    [503, 0, 1],
    [429, undefined, 7],
    [501, 9, 1],
    [404, 9, 1],
  ]) {
    stored.length = 0;
    faults.splice(0, Infinity, ...range(9).map(() => answer(status, AT_ONCE)));
    await rejectsCleanly(() => file.read('w', { retries }), { code: 'DLW_IO', status });
    assert.equal(stored.length, requests);
  }
});

test('Retry-After is obeyed as seconds or as a date, up to a minute', async (t) => {
  const { file, faults } = await openOnHub(t);
  const dated = (then) => ({ Date: 'Sun, 06 Nov 1994 08:49:37 GMT', 'Retry-After': then });
  for (const headers of [{ 'Retry-After': 1 }, dated('Sun, 06 Nov 1994 08:49:38 GMT')]) {
    const start = performance.now();
    faults.push(answer(429, headers));
    await assertWhole(file.read('w'));
    assert.ok(performance.now() - start > 990);
  }
  const late = [dated('Sunday, 06-Nov-94 08:50:38 GMT'), dated('Sun Nov  6 08:50:38 1994')];
  for (const headers of [{ 'Retry-After': 61 }, ...late]) {
    faults.push(answer(503, headers));
    await assert.rejects(file.read('w'), { status: 503, message: /wait of 61 s/ });
  }
  faults.push(answer(503, { 'Retry-After': 'soon' }));
  await assertWhole(file.read('w'));
});

test("without Retry-After, the wait is that of RateLimit's longest quota that is used up", async (t) => {
  const { file, faults } = await openOnHub(t);
  for (const [RateLimit, seconds] of [
    ['"resolvers";r=0;t=61', 61],
    ['"a";r=0;t=70, "b";r=5;t=900, "c"; t=80; r=0;pk=:YQ==:, "d";r=0', 80],
    ['"a,b;r=0;t=999;";r=0;t=62, "c";r=01;t=999', 62],
  ]) {
    faults.push(answer(429, { RateLimit }));
    await assert.rejects(file.read('w'), { message: new RegExp(`wait of ${seconds} s`) });
  }
  for (const headers of [
    { RateLimit: '"a";r=0;t=99', ...AT_ONCE },
    { RateLimit: '"a";r=1;t=99' },
    { RateLimit: '"a";r=0;t=0' },
  ]) {
    faults.push(answer(429, headers));
    await assertWhole(file.read('w'));
  }
});

test('the count of retries starts again after a reply that brought 16 MiB, and no sooner', async () => {
  const large = safetensors(
    { w: field('U8', [2 ** 25 + 9], 0, 2 ** 25 + 9) },
    new Uint8Array(2 ** 25 + 9),
  );
  const breakingAfter =
    (count) =>
    async (url, { headers }) => {
      const [first, last] = headers.Range.match(/\d+/g).map(Number);
      return new Response(large.subarray(first, Math.min(last + 1, first + count)), {
        status: 206,
        headers: { 'Content-Range': `bytes ${first}-${last}/${large.length}` },
      });
    };
  const file = await openSafetensors('http://127.0.0.1/a', {
    fetch: breakingAfter(2 ** 24),
    retries: 1,
  });
  (await file.read('w')).dispose();
  await rejectsCleanly(
    () => file.read('w', { fetch: breakingAfter(2 ** 24 - 1) }),
    coded('DLW_IO', /the reply ended/),
  );
});

test('an abort and a close end a wait between retries', { timeout: 20000 }, async (t) => {
  const { file, faults } = await openOnHub(t);
  const busyAnd = (act) => (request, response) => {
    answer(429, { 'Retry-After': 60 })(request, response);
    setTimeout(act, 100);
  };
  const controller = new AbortController();
  faults.push(
    busyAnd(() => controller.abort()),
    busyAnd(file.close),
  );
  await rejectsCleanly(() => file.read('w', { signal: controller.signal }), { name: 'AbortError' });
  await rejectsCleanly(() => file.read('w'), coded('DLW_DISPOSED'));
});

test('a drop or a stall in mid-body resumes where it stopped', async (t) => {
  const { file, faults, stored } = await openOnHub(t);
  faults.push(dropAfter(1000), stallAfter(2000), () => {});
  const loaded = [];
  await assertWhole(
    file.read('w', { timeout: 700, onProgress: (report) => loaded.push(report.loaded) }),
  );
  assert.deepEqual(
    stored.map((headers) => headers.range),
    [0, 1000, 3000, 3000].map((done) => `bytes=${DATA_START + done}-${FILE.length - 1}`),
  );
  assert.ok(loaded.every((count, i) => count > (loaded[i - 1] ?? 0)));

  faults.push(stallAfter(10));
  await rejectsCleanly(
    () => file.read('w', { timeout: 50, retries: 0 }),
    coded('DLW_IO', /no byte came for 50 ms/),
  );
  faults.splice(0, 1, dropAfter(10), (request, response) =>
    sendRange(request, response, FILE, { ETag: '"2"' }),
  );
  await rejectsCleanly(() => file.read('w'), coded('DLW_IO', /changed/));
});

test('reads queue, with at most 6 requests and their memory in use', async (t) => {
  let active = 0;
  const most = { active, bytes: 0 };
  const origin = await listen(t, (request, response) => {
    most.active = Math.max(most.active, ++active);
    setTimeout(() => (active--, sendRange(request, response, FILE)), 5);
  });
  const file = await openTensors(origin);
  const before = memoryStats().liveBytes;
  const controller = new AbortController();
  const read = async (signal) => {
    const tensor = await file.read('w', { indices: [0, 3, 6, 9], signal });
    most.bytes = Math.max(most.bytes, memoryStats().liveBytes - before);
    tensor.dispose();
  };
  const reads = range(60).map((i) => read(i % 2 && i > 6 ? controller.signal : undefined));
  controller.abort();
  const failed = (await Promise.allSettled(reads)).filter(({ reason }) => reason);
  assert.deepEqual([failed.length, most.active <= 6, most.bytes < 3e6], [27, true, true]);
});

test('a small file opens from servers that mishandle a range past its end', async (t) => {
  const handlers = {
    refusing(request, response, file, last) {
      if (last < file.length) sendRange(request, response, file);
      else response.writeHead(416, { 'Content-Range': `bytes */${file.length}` }).end();
    },
    unclamped(request, response, file, last, first) {
      const headers = { 'Content-Range': `bytes ${first}-${last}/${file.length}` };
      response.writeHead(206, { ...headers, 'Content-Length': last + 1 - first });
      response[last < file.length ? 'end' : 'write'](file.subarray(first, last + 1));
    },
  };
  const files = { small: SMALL, large: FILE, 'index.json': INDEX };
  const origin = await listen(t, (request, response) => {
    const [, kind, name] = request.url.split('/');
    const [, first, last] = /(\d+)-(\d+)/.exec(request.headers.range)?.map(Number) ?? [];
    if (first === undefined) response.end(files[name]);
    else handlers[kind](request, response, files[name], last, first);
  });
  for (const [kind, fetch] of [['refusing'], ['refusing', hiding], ['unclamped']]) {
    await assertSmall(`${origin}/${kind}/small`, { fetch });
    await assertSmall(`${origin}/${kind}/index.json`, { fetch });
    await assertWhole((await openTensors(`${origin}/${kind}/large`, { fetch })).read('w'));
  }
});

/** A zip whose comment takes it past the first request. */
function paddedZip() {
  const bytes = savedBytes('dtypes.pt');
  return Buffer.concat([bytes.subarray(0, -2), Buffer.from([255, 255]), Buffer.alloc(65535)]);
}

test('a zip opens from a server that tells no length, as when it compresses', async (t) => {
  const origin = await listen(t, (request, response) =>
    response.writeHead(200, { 'Content-Encoding': 'gzip' }).end(gzipSync(paddedZip())),
  );
  await assertContents(await openTensors(origin), savedCase('torch', 'dtypes.pt'));
});

test('a size that is hidden is found by HEAD, or by GET where that is refused', async (t) => {
  const padded = paddedZip();
  const origin = await listen(t, (request, response) => {
    if (request.method === 'HEAD' && request.url === '/signed') response.writeHead(403).end();
    else sendRange(request, response, padded);
  });
  for (const path of ['/plain', '/signed']) {
    const file = await openTensors(origin + path, { fetch: hiding });
    await assertContents(file, savedCase('torch', 'dtypes.pt'));
  }
});

test('an index that a store keeps gzipped, and serves by range, opens', async (t) => {
  const packed = gzipSync(INDEX);
  const origin = await listen(t, (request, response) => {
    const encoding = { 'Content-Encoding': 'gzip' };
    if (request.url === '/small') sendRange(request, response, SMALL);
    else if (request.headers.range) sendRange(request, response, packed, encoding);
    else response.writeHead(200, encoding).end(packed);
  });
  for (const fetch of [undefined, hiding]) await assertSmall(`${origin}/index.json`, { fetch });
});

test("a URL's password is sent as Basic, and no message holds it or the query", async (t) => {
  const origin = await listen(t, (request, response) => {
    const isKnown = request.headers.authorization === `Basic ${btoa('me:PASS@WORD')}`;
    if (isKnown && request.url.startsWith('/small')) sendRange(request, response, SMALL);
    else response.writeHead(404).end(`{"error": "no ${request.url} for SECRET, PASS@WORD"}`);
  });
  const secret = (path, start = origin) =>
    `${start.replace('//', '//me:PASS%40WORD@')}/${path}?token=SECRET`;
  await assertSmall(secret('small'));
  const failing = (url) => Promise.reject(new TypeError(`cannot get ${url}`));
  const calls = [
    [/404.*no \/gone/, secret('gone')],
    [/cannot get/, secret('small'), { fetch: failing, retries: 0 }],
    [/not a URL/, secret('small', 'http://[')],
    [/request failed/, secret('small', origin.replace('http', 'ftp'))],
    [/headers must/, origin, { headers: { a: 'SECRET\nSECRET' } }],
  ];
  for (const [message, ...args] of calls) {
    const error = await openTensors(...args).catch((reason) => reason);
    assert.match(error.message, message);
    assert.doesNotMatch(error.message, /PASS|WORD|SECRET|token=/);
  }
});

test("a refusal has the server's reason, and a stalled one does not hang", async (t) => {
  const bodies = {
    '/text': 'Quota used up\n',
    '/json': '{"error": {"code": 400, "message": "Quota used up"}}',
    '/xml': '<?xml version="1.0"?><Error><Code>X</Code><Message>Quota used up</Message></Error>',
  };
  const origin = await listen(t, (request, response) => {
    response.writeHead(400).flushHeaders();
    if (bodies[request.url]) response.end(bodies[request.url]);
  });
  for (const path of Object.keys(bodies)) {
    await assert.rejects(openTensors(origin + path), {
      status: 400,
      message: /: 'Quota used up'$/,
    });
  }
  await assert.rejects(openTensors(origin), { status: 400, message: /400 Bad Request$/ });
});

test('a fetch that gives no fresh Response, and bad options, are refused by cause', async () => {
  const used = new Response('x');
  await used.text();
  const faults = [
    [/gave undefined/, { fetch: async () => {} }],
    [
      /Node stream/,
      { fetch: () => ({ status: 200, headers: new Headers(), body: Readable.from([]) }) },
    ],
    [/used already/, { fetch: async () => used }],
    [/Range/, { headers: { Range: 'bytes=0-1' } }],
    [/headers/, { headers: 'a: b' }],
    ...[-1, 1.5, '3', null].map((retries) => [/retries/, { retries }]),
    ...[-1, 0, NaN, '3'].map((timeout) => [/timeout/, { timeout }]),
  ];
  for (const [message, options] of faults) {
    const opening = openSafetensors('http://127.0.0.1/a', { fetch: assert.fail, ...options });
    await assert.rejects(opening, coded('DLW_INVALID', message));
  }
});

test('nginx serves rows past 4 GiB, an index, and a file that changes', NEEDS_NGINX, async (t) => {
  const folder = scratchFolder(t);
  writeHugeFile(join(folder, 'w'));
  writeHugeFile(join(folder, 'array'), HUGE_NPY_HEAD);
  for (const [name, bytes] of Object.entries({ 'index.json': INDEX, small: SMALL, model: FILE })) {
    writeFileSync(join(folder, name), bytes);
  }
  const origin = await startNginx(
    t,
    folder,
    `gzip on; gzip_types *;
    location /whole/ { alias "${folder}/"; max_ranges 0; }
    location /moved/ { rewrite ^/moved(.*) $1 redirect; }`,
  );
  for (const name of ['w', 'array']) {
    for (const [source, fetch] of [
      [join(folder, name)],
      [`${origin}/${name}`],
      [`${origin}/${name}`, hiding],
    ]) {
      let loaded;
      const file = await openTensors(source, {
        fetch,
        onProgress: (report) => ({ loaded } = report),
      });
      const rows = await file.read(name, { indices: MARKED_ROWS });
      assert.deepEqual(
        rows.slice(null, 999).toArray(),
        MARKED_ROWS.map((row) => row + 999),
      );
      assert.equal((await file.read(name, { slice: [-1, -2] })).get(), 4_999_999 + 998);
      assert.equal(loaded, 65536);
    }
  }
  for (const place of ['', '/whole', '/moved']) {
    await assertSmall(`${origin}${place}/index.json`);
    await assertWhole(
      (await openTensors(`${origin}${place}/model`)).read('w', { indices: range(10) }),
    );
  }
  const file = await openTensors(`${origin}/moved/model`);
  writeFileSync(join(folder, 'model'), Buffer.concat([FILE, SMALL]));
  await rejectsCleanly(() => file.read('w'), coded('DLW_IO', /changed/));
  await assert.rejects(openTensors(`${origin}/gone`), { status: 404, message: /404 Not Found$/ });
});
