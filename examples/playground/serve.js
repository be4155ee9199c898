// Usage: node serve.js [PORT]. Serves the playground on loopback. Port 0 picks a free one.
import { createServer } from 'node:http';
import { staticFiles } from './static-files.js';

const PAGE = '/examples/playground/';
const serveFile = staticFiles(['js/', 'examples/']);

const server = createServer((request, response) => {
  if (request.url === '/') response.writeHead(302, { Location: PAGE }).end();
  else serveFile(request, response);
});
server.on('error', (error) => {
  console.error(`${error.message}. Choose another port: make playground PORT=8001`);
  process.exitCode = 1;
});
server.listen(Number(process.argv[2] ?? 8000), '127.0.0.1', () => {
  console.log(`The playground is at http://127.0.0.1:${server.address().port}${PAGE}`);
});
