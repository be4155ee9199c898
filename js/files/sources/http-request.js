/** One request: its timeout, its abort, and the ways in which it fails. */
import { failure, quote } from '../../errors.js';
import { onAbort, untilAborted } from './abort.js';
import { askedWait, reasonIn, unescaped, withoutSecrets } from './http-reply.js';

/** @import { Transfer } from './transfer.js' */

/** The headers that stay with their origin. */
export const CREDENTIALS = ['authorization', 'cookie', 'proxy-authorization'];
const BUSY_STATUSES = [408, 429, 500, 502, 503, 504];
const LONGEST_WAIT_MS = 60_000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** The body of a refusal only adds to a message. */
const REASON_MS = 500;

/**
 * `fetch` refuses a URL with a password, which goes in a header instead.
 * @param {URL} url
 * @returns {Record<string, string>}
 */
function credentialsOf({ username, password }) {
  if (!username && !password) return {};
  const bytes = new TextEncoder().encode(unescaped(`${username}:${password}`));
  return { authorization: `Basic ${btoa(String.fromCharCode(...bytes))}` };
}

export class HttpRequest {
  #target;
  #label;
  #transfer;
  #controller = new AbortController();
  #leave;
  /** @type {ReadableStreamDefaultReader<Uint8Array> | undefined} */
  #body;
  /**
   * Set by a failure that may pass: the milliseconds to wait, or NaN if the server did not say.
   * @type {number | undefined}
   */
  wait;
  /**
   * Set by a failure of the request itself: no reply came, the reply will not do, or it was delayed.
   * @type {'unreached' | 'refused' | 'delayed' | undefined}
   */
  fault;
  /** @type {number | undefined} Of the reply. */
  status;
  /** @type {URL | undefined} */
  redirectedTo;

  /**
   * @param {URL} url The caller's.
   * @param {URL | undefined} target Where `url` is known to lead. The request goes straight there.
   * @param {string} label
   * @param {Transfer} transfer
   */
  constructor(url, target, label, transfer) {
    this.url = url;
    this.#target = target;
    this.#label = label;
    this.#transfer = transfer;
    this.#leave = onAbort(transfer.signal, () => this.#controller.abort(transfer.signal.reason));
  }

  /**
   * @param {string} reason
   * @param {ErrorOptions} [options]
   */
  failure(reason, options) {
    this.fault ??= 'refused';
    return failure('DLW_IO', `cannot read ${this.#label}: ${reason}`, options);
  }

  /** @param {string | undefined} objection */
  failFor(objection) {
    if (objection) throw this.failure(objection);
  }

  /** @param {string} text That a server or a `fetch` wrote. */
  #withoutSecrets(text) {
    const urls = [this.url, this.#target, this.redirectedTo];
    return urls.reduce((rest, url) => (url ? withoutSecrets(rest, url) : rest), text);
  }

  /**
   * A failure that is worth another try.
   * @param {string} reason
   * @param {ErrorOptions} [options]
   */
  mishap(reason, options) {
    this.wait = NaN;
    this.fault = options?.cause && this.status === undefined ? 'unreached' : 'delayed';
    return this.failure(reason, options);
  }

  /**
   * @template Result
   * @param {() => Promise<Result>} call
   * @param {string} problem What it means if that fails.
   */
  async #await(call, problem, ms = this.#transfer.timeout ?? Infinity) {
    const { signal } = this.#controller;
    const timer = ms <= LONGEST_TIMER_MS ? setTimeout(() => this.#controller.abort(), ms) : 0;
    try {
      return await untilAborted(Promise.resolve(call()), signal);
    } catch (cause) {
      this.#transfer.signal.throwIfAborted();
      if (signal.aborted) throw this.mishap(`timed out: no byte came for ${ms} ms`);
      const detail = this.#withoutSecrets(String(Object(cause).cause ?? cause));
      throw this.mishap(`${problem} (${detail})`, { cause });
    } finally {
      clearTimeout(timer);
    }
  }

  /** @param {Response} response */
  async #refusal({ status, statusText, headers }) {
    const reason =
      headers.get('x-error-message') ??
      reasonIn(new TextDecoder().decode(await this.next(REASON_MS).catch(() => undefined)));
    this.#transfer.signal.throwIfAborted();
    const wait = askedWait(headers);
    const isBusy = BUSY_STATUSES.includes(status);
    const isTooLong = isBusy && wait > LONGEST_WAIT_MS;
    this.wait = isBusy && !isTooLong ? wait : undefined;
    this.fault = isBusy ? 'delayed' : 'refused';
    const parts = [
      `the server answered ${status} ${this.#withoutSecrets(statusText)}`.trim(),
      reason && `: ${quote(this.#withoutSecrets(reason))}`,
      isTooLong && `, and asks for a wait of ${Math.ceil(wait / 1000)} s`,
      this.isDenied && '. Does it need a token? Send one in an Authorization header',
    ];
    return Object.assign(this.failure(parts.filter(Boolean).join('')), { status });
  }

  get isDenied() {
    return this.status === 401 || this.status === 403;
  }

  /**
   * `fetch` follows redirects, and drops credentials at one to another origin.
   * @param {string | undefined} range
   * @param {string} [method]
   * @returns {Promise<Response>} Of status 200, 206 or 416.
   */
  async send(range, method) {
    const { fetch = globalThis.fetch } = this.#transfer;
    const url = new URL(this.#target ?? this.url);
    // A lone Range header needs no CORS preflight, and makes fetch ask for unencoded bytes.
    const headers = { ...credentialsOf(this.url), ...this.#transfer.headers };
    if (url.origin !== this.url.origin) for (const name of CREDENTIALS) delete headers[name];
    if (range) headers.Range = `bytes=${range}`;
    url.username = url.password = '';
    const { signal } = this.#controller;
    const response = await this.#await(
      () => fetch(url.href, { method, headers, cache: 'no-store', signal }),
      'the request failed, or CORS forbids it',
    );
    const { body, bodyUsed, headers: replied } = Object(response);
    const fault =
      (!replied?.get && quote(response)) ||
      (body && !body.getReader && 'a body that is no web ReadableStream, such as a Node stream') ||
      ((bodyUsed || body?.locked) && 'a Response that is used already');
    if (fault) throw failure('DLW_INVALID', `fetch must give a fresh Response, and gave ${fault}`);
    this.#body = body?.getReader();
    this.status = response.status;
    if (response.redirected && /^http/.test(response.url)) {
      this.redirectedTo = new URL(response.url);
    }
    if (![200, 206, 416].includes(response.status)) throw await this.#refusal(response);
    return response;
  }

  /**
   * @param {number} [ms] In place of the timeout.
   * @returns {Promise<Uint8Array | undefined>} The next bytes of the body.
   */
  async next(ms) {
    const body = this.#body;
    return body && (await this.#await(() => body.read(), 'the connection was lost', ms)).value;
  }

  /** Whether the body goes on. One that is cut off here may have, so another try cannot tell. */
  async hasMore() {
    try {
      for (let chunk; (chunk = await this.next());) if (chunk.length > 0) return true;
      return false;
    } finally {
      this.wait = undefined;
    }
  }

  close() {
    this.#leave();
    this.#body?.cancel().catch(() => {}); // it rejects if the connection is lost, which `next` reports
  }
}
