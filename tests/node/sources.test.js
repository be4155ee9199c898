import assert from 'node:assert/strict';
import { existsSync, readdirSync, renameSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { Blob as DomBlob, Window } from 'happy-dom';
import { openSafetensors } from '../../js/files/index.js';
import { memoryStats, scope } from '../../js/index.js';
import { coded, needs, run, runAlone, scratchFolder } from '../support/common.js';
import {
  field,
  HUGE_SHAPE,
  MARKED_ROWS,
  rejectsCleanly,
  safetensors,
  writeHugeFile,
} from '../support/files.js';
import { noise } from '../support/random.js';
import { listen, requestedRange, sendRange } from '../support/server.js';

const DATA = noise(1, 6e6);
const FILE = safetensors({ w: field('U8', [6, 1e6], 0, 6e6) }, DATA);

async function assertReads(source, options) {
  const file = await openSafetensors(source, options);
  const rows = await file.read('w', { rows: [4, 5] });
  assert.ok(Buffer.from(rows.data).equals(DATA.subarray(4e6, 5e6)));
  rows.dispose();
  file.close();
}

function saved(t, bytes = FILE) {
  const path = join(scratchFolder(t), 'my model #1.safetensors');
  writeFileSync(path, bytes);
  return path;
}

test('rows past 4 GiB of a 20 GB file are read with little traffic and memory', async (t) => {
  const path = saved(t, '');
  const huge = writeHugeFile(path);
  let sent = 0;
  const origin = await listen(
    t,
    (request, response) => (sent += sendRange(request, response, huge)),
  );
  for (const source of [path, `${origin}/huge`]) {
    let loaded;
    const file = await openSafetensors(source, {
      onProgress: (progress) => (loaded = progress.loaded),
    });
    assert.deepEqual(
      [file.tensors.get('w').shape, file.tensors.get('w').nbytes, loaded < 1e6],
      [HUGE_SHAPE, 2e10, true],
    );
    for (const row of MARKED_ROWS) {
      assert.equal((await file.read('w', { rows: [row, row + 1] })).get(0, -1), row + 999);
    }
    await rejectsCleanly(file.read('w'), coded('DLW_NO_MEMORY'));
  }
  assert.ok(sent < 1e6 && memoryStats().heapBytes < 1e8);
});

test('every kind of source reads, with progress', async (t) => {
  const path = saved(t);
  const origin = await listen(t, (request, response) => sendRange(request, response, FILE));
  const offset = Buffer.concat([Buffer.alloc(3), FILE]).subarray(3);
  for (const source of [
    path,
    pathToFileURL(path),
    pathToFileURL(path).href,
    new Blob([FILE]),
    offset,
    new Uint8Array(FILE).buffer,
    new URL(origin),
    origin,
  ]) {
    await assertReads(source);
    const reports = [];
    (
      await (
        await openSafetensors(source)
      ).read('w', { onProgress: (report) => reports.push(report) })
    ).dispose();
    assert.ok(reports.length > 1);
    assert.deepEqual(reports.at(-1), { loaded: 6e6, total: 6e6 });
  }
  for (const args of [[5], [path, { signal: 1 }], [path, { rows: [0, 1] }], ['http://']]) {
    await assert.rejects(openSafetensors(...args), coded('DLW_INVALID'));
  }
});

test(
  'an abort and a close reject, and leak no memory or file handle',
  needs(existsSync('/dev/fd'), 'needs /dev/fd'),
  async (t) => {
    const origin = await listen(t, (request, response) => sendRange(request, response, FILE));
    for (const source of [saved(t), new Blob([FILE]), FILE, origin]) {
      const handles = readdirSync('/dev/fd').length;
      const reason = new Error('enough');
      const isReason = (error) => error === reason;
      await rejectsCleanly(
        openSafetensors(source, { signal: AbortSignal.abort(reason) }),
        isReason,
      );

      const opening = new AbortController();
      const file = await openSafetensors(source, { signal: opening.signal });
      opening.abort();
      const reading = new AbortController();
      await rejectsCleanly(
        () => file.read('w', { signal: reading.signal, onProgress: () => reading.abort(reason) }),
        isReason,
      );
      await rejectsCleanly(
        () => file.read('w', { onProgress: () => assert.fail(reason) }),
        isReason,
      );
      await rejectsCleanly(
        () => Promise.all([file.read('w'), file.close()]),
        coded('DLW_DISPOSED'),
      );
      await rejectsCleanly(() => file.read('w'), coded('DLW_DISPOSED'));
      if (source !== origin) assert.ok(readdirSync('/dev/fd').length <= handles);
    }
    const signal = AbortSignal.timeout(1);
    await assert.rejects(openSafetensors(origin, { signal, fetch: () => new Promise(() => {}) }), {
      name: 'TimeoutError',
    });
  },
);

test('a file on disk that is missing or changes is DLW_IO', async (t) => {
  const path = saved(t);
  await assert.rejects(
    openSafetensors(`${path}.gone`),
    (error) => error.code === 'DLW_IO' && error.cause.code === 'ENOENT',
  );
  await assert.rejects(openSafetensors('me:PASSWORD@host/@me/m.safetensors?token=TOKEN'), {
    code: 'DLW_IO',
    message: "cannot read 'host/@me/m.safetensors' (ENOENT: no such file or directory)",
  });
  await assert.rejects(openSafetensors(join(path, '..')), coded('DLW_IO', /folder/));
  for (const change of [
    () => utimesSync(path, 1, 1),
    () => renameSync(saved(t), path),
    () => writeFileSync(path, 'short'),
  ]) {
    const file = await openSafetensors(path);
    change();
    await rejectsCleanly(() => file.read('w'), coded('DLW_IO', /changed/));
  }
});

test('servers that answer in any lawful way give the right bytes', async (t) => {
  const packed = gzipSync(FILE, { level: 1 });
  const handlers = {
    whole: (request, response) => response.end(FILE),
    chunked: (request, response) => response.write(FILE) || response.end(),
    gzip: (request, response) =>
      response
        .writeHead(200, { 'Content-Encoding': 'gzip', 'Content-Length': packed.length })
        .end(packed),
    stingy: (request, response) => sendRange(request, response, FILE, {}, 300000),
    early: (request, response) => {
      const { start, end } = requestedRange(request, FILE.length);
      const first = start - (start % 4096);
      response
        .writeHead(206, { 'Content-Range': `bytes ${first}-${end - 1}/*` })
        .end(FILE.subarray(first, end));
    },
    moved: (request, response) =>
      response.writeHead(302, { Location: '/stingy?signature=1' }).end(),
  };
  const origin = await listen(t, (request, response) =>
    handlers[/\w+/.exec(request.url)[0]](request, response),
  );
  for (const name of Object.keys(handlers)) await assertReads(`${origin}/${name}`);
});

test('with Content-Range hidden, as by CORS, the size is still checked', async (t) => {
  const files = {
    '/right': FILE,
    '/short': FILE.subarray(0, -1),
    '/long': Buffer.concat([FILE, Buffer.alloc(1)]),
    '/tiny': FILE.subarray(0, 30),
  };
  const origin = await listen(t, (request, response) =>
    sendRange(request, response, files[request.url]),
  );
  const hiding = async (url, init) => {
    const { body, status, headers } = await fetch(url, init);
    return new Response(body, {
      status,
      headers: [...headers].filter(([name]) => name === 'content-length'),
    });
  };
  await assertReads(`${origin}/right`, { fetch: hiding });
  for (const [path, message] of [
    ['/short', /truncated/],
    ['/long', /trailing/],
    ['/tiny', /truncated/],
  ]) {
    await assert.rejects(
      openSafetensors(origin + path, { fetch: hiding }),
      coded('DLW_FORMAT', message),
    );
  }
});

test('a server that fails after the file is open gives DLW_IO', async (t) => {
  const faults = [
    [/404/, (request, response) => response.writeHead(404).end('<html>')],
    [/ETag/, (request, response) => sendRange(request, response, FILE, { ETag: '"2"' })],
    [/size was/, (request, response) => sendRange(request, response, FILE.subarray(0, -1))],
    [/size was/, (request, response) => sendRange(request, response, FILE.subarray(0, 9))],
    [
      /connection was lost/,
      (request, response) =>
        response
          .writeHead(200, { 'Content-Length': FILE.length, ETag: '"1"' })
          .write(FILE.subarray(0, 5e6), () => response.destroy()),
    ],
    [
      /gave the range/,
      (request, response) =>
        response
          .writeHead(206, { 'Content-Range': `bytes 0-99/${FILE.length}` })
          .end(FILE.subarray(0, 100)),
    ],
    [
      /compressed/,
      (request, response) => sendRange(request, response, FILE, { 'Content-Encoding': 'gzip' }),
    ],
    [
      /more than the range/,
      (request, response) => response.writeHead(206, { 'Content-Length': FILE.length }).end(FILE),
    ],
    [/request failed/, (request) => request.destroy()],
  ];
  let fault;
  const origin = await listen(t, (request, response) =>
    fault ? fault(request, response) : sendRange(request, response, FILE, { ETag: '"1"' }),
  );
  const file = await openSafetensors(`${origin}/model?token=secret`, { retries: 0 });
  for (const [message, handler] of faults) {
    fault = handler;
    await rejectsCleanly(
      () => file.read('w', { rows: [4, 6] }),
      coded('DLW_IO', new RegExp(`/model: .*${message.source}`)),
    );
  }
  fault = faults[0][1];
  await assert.rejects(openSafetensors(origin), coded('DLW_IO', /404/));
});

test('a server that ignores ranges is not read through to far bytes', async (t) => {
  const head = safetensors({ w: field('U8', [1e8], 0, 1e8) }, noise(1, 1e5));
  const length = head.length - 1e5 + 1e8;
  const origin = await listen(t, (request, response) =>
    response.writeHead(200, { 'Content-Length': length }).write(head),
  );
  const file = await openSafetensors(origin);
  assert.deepEqual((await file.read('w', { rows: [5, 9] })).toBytes(), noise(1, 9).slice(5));
  await rejectsCleanly(
    () => file.read('w', { rows: [-1, null] }),
    coded('DLW_IO', /ignores range/),
  );
});

test('shards are fetched beside their index, a few at a time, under encoded names', async (t) => {
  const names = Array.from({ length: 12 }, (_, i) => `a b#?%${i}`);
  const index = Buffer.from(
    JSON.stringify({ weight_map: Object.fromEntries(names.map((name) => [name, name])) }),
  );
  let active = 0;
  let most = 0;
  const origin = await listen(t, (request, response) => {
    const name = decodeURIComponent(/repo\/(.*)\?download=true$/.exec(request.url)[1]);
    most = Math.max(most, ++active);
    setTimeout(() => {
      active--;
      sendRange(
        request,
        response,
        names.includes(name) ? safetensors({ [name]: field('U8', [], 0, 1) }, [7]) : index,
      );
    }, 5);
  });
  const file = await openSafetensors(`${origin}/repo/model.safetensors.index.json?download=true`);
  assert.deepEqual(
    [[...file.tensors.keys()], (await file.read(names[11])).get(), most <= 4],
    [names, 7, true],
  );
});

test('blob: and data: URLs, and the Blob and AbortSignal of another DOM, work', async (t) => {
  const window = new Window();
  t.after(() => window.happyDOM.close());
  const url = URL.createObjectURL(new Blob([FILE]));
  const controller = new window.AbortController();
  const { signal } = controller;
  for (const source of [url, new URL(url), new DomBlob([FILE]), new window.File([FILE], 'a')]) {
    await assertReads(source, { signal });
  }
  controller.abort('enough');
  await assert.rejects(openSafetensors(FILE, { signal }), (reason) => reason === 'enough');
  URL.revokeObjectURL(url);
  await assert.rejects(openSafetensors(url), coded('DLW_IO', /revoked/));

  const small = safetensors({ a: field('U8', [2], 0, 2) }, [3, 4]).toString('base64');
  const file = await openSafetensors(`data:application/octet-stream;base64,${small}`);
  assert.deepEqual((await file.read('a')).toArray(), [3, 4]);

  const old = Object.assign(new Blob([FILE]), { arrayBuffer: undefined });
  await assert.rejects(openSafetensors(old), coded('DLW_UNSUPPORTED', /no arrayBuffer/));
});

test('neither a file nor a read belongs to the scope that starts it', async () => {
  const [opening] = scope(() => [openSafetensors(FILE)]);
  const file = await opening;
  const reads = scope(() => [
    file.read('w'),
    file.read('w', { indices: [0], dtype: 'int16' }),
    file.read('w', { slice: [null, [0, 2]] }),
  ]);
  for (const tensor of await Promise.all(reads)) assert.equal(tensor.get(0, 1), DATA[1]);
});

test('a source in linear memory keeps its storage from collection', () => {
  runAlone(
    async ({ Tensor }, assert) => {
      const { encodeNpy, openNpy } = await import('dlpack-wasm/files');
      const bytes = encodeNpy(Tensor.from([1, 2, 3]));
      const file = await openNpy(Tensor.from(bytes).data);
      for (let round = 0; round < 5; round++) {
        globalThis.gc();
        await new Promise((resolve) => setTimeout(resolve));
        Tensor.full([bytes.length], 7, 'uint8');
      }
      assert.deepEqual((await file.read()).toArray(), [1, 2, 3]);
    },
    ['--expose-gc'],
  );
});

test('a loop of reads from a buffer runs on, though its results are forgotten', () => {
  runAlone(async ({ configure, Tensor }) => {
    configure({ maxMemory: 2 ** 28 });
    const { encodeNpy, openNpy } = await import('dlpack-wasm/files');
    const file = await openNpy(encodeNpy(Tensor.zeros([2 ** 20])));
    for (let round = 0; round < 300; round++) await file.read();
  });
});

test('1,500 reads at once need few descriptors, and share a signal with no warning', (t) => {
  const program = `
    import { openSafetensors } from 'dlpack-wasm/files';
    process.on('warning', () => process.exit(1));
    const file = await openSafetensors(process.argv[1]);
    const { signal } = new AbortController();
    const read = (_, i) => file.read('w', { slice: [null, i], signal });
    console.log((await Promise.all(Array.from({ length: 1500 }, read))).at(-1).get(5));`;
  const shell = 'ulimit -n 256 && exec "$0" --input-type=module --eval "$1" "$2"';
  const printed = run('sh', ['-c', shell, process.execPath, program, saved(t)]);
  assert.equal(Number(printed), DATA[5e6 + 1499]);
});
