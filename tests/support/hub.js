/** A mock of a model hub: it asks for a token, and redirects to a signed URL at another origin. */
import { listen, sendRange } from './server.js';

export const TOKEN = { Authorization: 'Bearer hf_secret' };

const CORS = {
  'Access-Control-Allow-Origin': '*',
  'Access-Control-Allow-Headers': 'Authorization, Range',
  'Access-Control-Expose-Headers': 'Content-Range, ETag, Retry-After, RateLimit, X-Error-Message',
};

/**
 * Serves `files` by name. Each handler that a test pushes to `faults` answers one request to the
 * store. `stored` lists the headers of the requests that the store got, and `visits` those
 * that the hub got.
 */
export async function startHub(t, files) {
  const faults = [];
  const stored = [];
  const visits = [];
  const withCors = (handler) => (request, response) => {
    for (const header of Object.entries(CORS)) response.setHeader(...header);
    if (request.method === 'OPTIONS') response.writeHead(204).end();
    else handler(request, response, new URL(request.url, 'http://localhost'));
  };
  const store = await listen(
    t,
    withCors((request, response, { pathname, search }) => {
      stored.push(request.headers);
      const file = files[pathname.slice(1)];
      if (search !== '?signature=good') response.writeHead(403).end();
      else if (faults.length > 0) faults.shift()(request, response, file);
      else sendRange(request, response, file, { ETag: '"1"' });
    }),
  );
  const origin = await listen(
    t,
    withCors((request, response, { pathname }) => {
      visits.push(request.headers);
      if (request.headers.authorization === TOKEN.Authorization) {
        response.writeHead(302, { Location: `${store}${pathname}?signature=good` }).end();
      } else response.writeHead(401, { 'X-Error-Message': 'This model is gated.' }).end();
    }),
  );
  return { origin, faults, stored, visits };
}

export const answer = (status, headers) => (request, response) =>
  response.writeHead(status, headers).end();

/** Sends the first `count` bytes of a range, and then calls `end` on the response. */
const sendPart = (count, end) => (request, response, file) => {
  response.end = (bytes) => response.write(bytes.subarray(0, count), () => end(response));
  sendRange(request, response, file, { ETag: '"1"' });
};

export const dropAfter = (count) =>
  sendPart(count, (response) => setTimeout(() => response.destroy(), 50));
export const stallAfter = (count) => sendPart(count, () => {});
