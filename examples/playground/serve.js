// Usage: node serve.js [PORT]. Serves the playground on loopback. Port 0 picks a free one.
import { createServer } from 'node:http';
import { staticFiles } from './static-files.js';

/** @import { AddressInfo } from 'node:net' */

const PAGE = '/examples/playground/';
const WAYS_IN = ['/', PAGE.slice(0, -1)];

/** @param {string} reason */
function refusePort(reason) {
  console.error(`${reason}. Choose another port: make playground PORT=8001`);
  process.exitCode = 1;
}

/** @param {number} port */
function serve(port) {
  const serveFile = staticFiles(['js/', 'examples/']);
  const server = createServer((request, response) => {
    const [path] = String(request.url).split('?');
    if (WAYS_IN.includes(path)) response.writeHead(302, { Location: PAGE }).end();
    else serveFile(request, response);
  });
  server.on('error', (error) => refusePort(error.message));
  server.listen(port, '127.0.0.1', () => {
    const address = /** @type {AddressInfo} */ (server.address());
    console.log(`The playground is at http://127.0.0.1:${address.port}${PAGE}`);
  });
}

const port = process.argv[2] ?? '8000';
if (/^\d+$/.test(port) && Number(port) <= 65535) serve(Number(port));
else refusePort(`PORT must be a number from 0 to 65535, not ${JSON.stringify(port)}`);
