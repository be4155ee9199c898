/** Loopback servers for tests. */
import { once } from 'node:events';
import { createServer } from 'node:http';

/** For a program that must be told where to listen. */
export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts a server for the length of a test, and gives its origin. */
export async function listen(t, handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  t.after(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

/** The bytes that a request asks for, of a file of `size`. `end` is past the last. */
export function requestedRange(request, size) {
  const [, first, last] = /bytes=(\d+)-(\d*)/.exec(request.headers.range);
  return { start: Number(first), end: last ? Math.min(Number(last) + 1, size) : size };
}

/** Answers a range request. `file` is a Uint8Array, or has its `length` and `subarray`. */
export function sendRange(request, response, file, headers = {}, mostBytes = Infinity) {
  const { start, end: wanted } = requestedRange(request, file.length);
  if (start >= file.length) {
    response
      .writeHead(416, { 'Content-Range': `bytes */${file.length}`, ...headers })
      .end('no such range');
    return 0;
  }
  const end = Math.min(wanted, start + mostBytes);
  response.writeHead(206, {
    'Content-Range': `bytes ${start}-${end - 1}/${file.length}`,
    'Content-Length': end - start,
    ...headers,
  });
  if (request.method === 'HEAD') {
    response.end();
    return 0;
  }
  response.end(file.subarray(start, end));
  return end - start;
}
