// A reply counts only if it is recognisably the asked range of the opened file.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openTensors } from '../../js/files/index.js';
import { coded } from '../support/common.js';
import { field, rejectsCleanly, safetensors } from '../support/files.js';
import { external, join, onnx } from '../support/model-files.js';
import { noise } from '../support/random.js';
import { listen, requestedRange, sendRange } from '../support/server.js';

const fileOf = (data) => safetensors({ w: field('U8', [70_000], 0, 70_000) }, data);
const DATA = noise(1, 70_000);
const FILE = fileOf(DATA);
const NEWER = fileOf(noise(2, 70_000));
const PAGE = Buffer.from('<!doctype html><title>Sign in</title>'.padEnd(90_000));
const [MONDAY, TUESDAY] = ['Mon, 01', 'Tue, 02'].map((day) => `${day} Jan 2024 00:00:00 GMT`);
const MARKS = [
  { ETag: '"1"', 'Last-Modified': MONDAY },
  { ETag: '"1"' },
  { 'Last-Modified': MONDAY },
  {},
];

/** A right reply. */
function partOf(file, { start, end }, marks) {
  const headers = {
    'Content-Range': `bytes ${start}-${end - 1}/${file.length}`,
    'Content-Length': end - start,
    'Content-Type': 'application/octet-stream',
    ...marks,
  };
  return { status: 206, headers, body: file.subarray(start, end) };
}

const wholeOf = (body, marks) => ({
  status: 200,
  headers: { 'Content-Length': body.length, ...marks },
  body,
});

/** A header that is `undefined` is dropped. */
const changing = (reply, headers) => ({ ...reply, headers: { ...reply.headers, ...headers } });

/** The reply with its status or one header changed, dropped or added, in each way. */
function variantsOf(reply, { start, end }) {
  const { length } = reply.body;
  const values = {
    'Content-Range': [
      `bytes ${start + 1}-${end}/${FILE.length}`,
      `bytes ${start - 1}-${end - 1}/${FILE.length}`,
      `bytes ${start}-${end - 2}/${FILE.length}`,
      `bytes ${start}-${end - 1}/${FILE.length + 1}`,
      `bytes ${start}-${end - 1}/*`,
      `bytes 0-${FILE.length - 1}/${FILE.length}`,
      `bytes */${FILE.length}`,
      'none',
    ],
    'Content-Length': [0, length - 1, length + 1, end - start, FILE.length],
    'Content-Type': ['text/html', 'text/plain', 'multipart/byteranges; boundary=a'],
    'Content-Encoding': ['gzip', 'br', 'identity', 'aws-chunked'],
    ETag: ['"2"', 'W/"1"', ''],
    'Last-Modified': [TUESDAY],
    'Accept-Ranges': ['none'],
    Location: ['/page'],
  };
  return [
    reply,
    ...[200, 203, 204, 206, 302, 304, 404, 416, 500].map((status) => ({ ...reply, status })),
    ...Object.entries(values).flatMap(([name, others]) =>
      [undefined, ...others].map((value) => changing(reply, { [name]: value })),
    ),
  ];
}

const entriesOf = (headers) => Object.entries(headers).filter(([, value]) => value !== undefined);

/** Over a socket. It is closed after each reply, which may be shorter than it says. */
async function socketServer(t) {
  const server = {};
  server.url = await listen(t, (request, response) => {
    const { status, headers, body } = server.reply(requestedRange(request, FILE.length));
    response.writeHead(status, [...entriesOf(headers), ['Connection', 'close']]).end(body);
  });
  return server;
}

/** With no socket, which is quicker. As a client would, it cuts a body at Content-Length. */
function fetchServer(hidden = []) {
  const server = { url: 'http://127.0.0.1/model' };
  server.fetch = async (url, init) => {
    const asked = requestedRange({ headers: { range: init.headers.Range } }, FILE.length);
    const { status, headers, body } = server.reply(asked);
    const sent = [204, 304].includes(status) ? null : body.subarray(0, headers['Content-Length']);
    const shown = entriesOf(headers).filter(([name]) => !hidden.includes(name));
    return new Response(sent, { status, headers: shown });
  };
  return server;
}

function openOn(server, marks) {
  server.reply = (asked) => partOf(FILE, asked, marks);
  return openTensors(server.url, { fetch: server.fetch, retries: 0 });
}

const ROWS = [1000, 3000];
const ASKED = { start: FILE.length - 69_000, end: FILE.length - 67_000 };

/** Whether the rows were read. Wrong bytes, or any failure but DLW_IO, fail the test. */
async function reads(server, file, reply) {
  const label = JSON.stringify({ ...reply, body: reply.body.length });
  // A reply that was short is followed by a request for the rest.
  server.reply = (asked) =>
    asked.start === ASKED.start ? reply : partOf(FILE, asked, reply.marks);
  // Node 20's fetch can wait for ever on a body that does not decompress.
  const timeout = /gzip|br/.test(reply.headers['Content-Encoding']) ? 200 : undefined;
  const rows = await file.read('w', { rows: ROWS, timeout }).catch((error) => {
    assert.equal(error.code, 'DLW_IO', `${label}: ${error.stack}`);
  });
  if (rows) assert.ok(Buffer.from(rows.data).equals(DATA.subarray(...ROWS)), label);
  rows?.dispose();
  return Boolean(rows);
}

async function tryAllVariants(server, marks) {
  const part = partOf(FILE, ASKED, marks);
  const page = { status: 200, headers: { 'Content-Type': 'text/html' }, body: PAGE };
  const right = [part, wholeOf(FILE, marks)];
  for (const reply of [
    ...right,
    { ...part, body: FILE, headers: { ...part.headers, 'Content-Length': FILE.length } },
    page,
  ]) {
    for (const variant of variantsOf(reply, ASKED)) {
      // Other bytes under all the headers of the right ones cannot be told from them.
      if (
        variant.body === FILE &&
        variant.status === 206 &&
        variant.headers['Content-Length'] <= part.body.length
      ) {
        continue;
      }
      const isRead = await reads(server, await openOn(server, marks), { ...variant, marks });
      if (right.includes(variant)) assert.ok(isRead);
    }
  }
}

test('whichever header or status is changed, dropped or added, a read is right or DLW_IO', async (t) => {
  for (const marks of MARKS) await tryAllVariants(fetchServer(), marks);
  await tryAllVariants(await socketServer(t), MARKS[0]);
});

test('and so it is where CORS hides headers', async () => {
  for (const marks of MARKS.slice(2)) {
    await tryAllVariants(fetchServer(['Content-Range', 'ETag', 'Content-Encoding']), marks);
  }
});

test('a newer file of the same size is refused, whichever of its marks it shows', async () => {
  const server = fetchServer();
  for (const marks of MARKS.slice(0, 3)) {
    const file = await openOn(server, marks);
    for (const ETag of ['"2"', undefined]) {
      for (const date of [TUESDAY, undefined]) {
        const newer = { ETag, 'Last-Modified': date };
        for (const reply of [partOf(NEWER, ASKED, newer), wholeOf(NEWER, newer)]) {
          assert.equal(await reads(server, file, reply), false);
        }
      }
    }
  }
});

test('a body of no stated length that ends early counts only if the next reply bears it out', async (t) => {
  for (const server of [fetchServer(), await socketServer(t)]) {
    const file = await openOn(server, MARKS[0]);
    const chunked = changing(partOf(FILE, ASKED, MARKS[0]), { 'Content-Length': undefined });
    const readAfter = (body) => {
      const replies = [{ ...chunked, body }];
      server.reply = (asked) => replies.pop() ?? partOf(FILE, asked, MARKS[0]);
      return file.read('w', { rows: ROWS, retries: 1 });
    };
    for (const body of [Buffer.from('{"error":"busy"}'), FILE.subarray(0, 500)]) {
      await rejectsCleanly(() => readAfter(body), coded('DLW_IO', /other bytes/));
    }
    for (const length of [0, 5, 1999]) {
      const rows = await readAfter(chunked.body.subarray(0, length));
      assert.deepEqual(rows.data, DATA.subarray(...ROWS));
      rows.dispose();
    }
  }
});

test('headers that change no byte do not stop a read', async (t) => {
  const server = await socketServer(t);
  const file = await openOn(server, MARKS[0]);
  const part = partOf(FILE, ASKED, MARKS[0]);
  for (const headers of [
    { 'Content-Encoding': 'aws-chunked' },
    { 'Content-Encoding': 'UTF-8' },
    { 'Content-Length': undefined },
    { 'Content-Type': 'text/plain' },
    { ETag: 'W/"1"' },
    { ETag: undefined },
    { 'Last-Modified': TUESDAY },
  ]) {
    assert.ok(await reads(server, file, changing(part, headers)), JSON.stringify(headers));
  }
  assert.ok(await reads(server, file, { ...part, status: 200 }));
  await openOn(server, { 'Content-Encoding': 'aws-chunked' });
  assert.ok(
    await reads(
      server,
      await openOn(server, { 'Content-Type': 'text/html' }),
      changing(part, { 'Content-Type': 'text/html' }),
    ),
  );
});

test('a sign-in page is refused, also from a server that gives nothing to know a file by', async (t) => {
  let isSignedIn = true;
  const origin = await listen(t, (request, response) => {
    if (request.url === '/page') response.write(PAGE, () => response.end());
    else if (!isSignedIn) response.writeHead(302, { Location: '/page' }).end();
    else if (request.url === '/ranges') sendRange(request, response, FILE);
    else response.write(FILE, () => response.end());
  });
  const files = [await openTensors(`${origin}/ranges`), await openTensors(`${origin}/whole`)];
  for (const file of files) {
    isSignedIn = false;
    await rejectsCleanly(() => file.read('w'), coded('DLW_IO', /starts with other bytes/));
    isSignedIn = true;
    assert.deepEqual((await file.read('w')).data, DATA);
  }
});

test("a page in place of a model's data file is refused", async (t) => {
  const model = join(onnx([['w', [8], 2, external({ location: 'data' })]]));
  const origin = await listen(t, (request, response) => {
    if (request.url === '/model.onnx') sendRange(request, response, model);
    else response.writeHead(200, { 'Content-Type': 'text/html' }).end(PAGE);
  });
  const file = await openTensors(`${origin}/model.onnx`);
  await rejectsCleanly(() => file.read('w'), coded('DLW_IO', /HTML page/));
});
