/** Where the requests for one file go, and how they are tried again. */
import { sleep } from './abort.js';
import { CREDENTIALS, HttpRequest } from './http-request.js';

/** @import { Transfer } from './transfer.js' */

/** After this much has come, a failure counts as a first one, so that a long read can finish. */
const FRESH_START_BYTES = 2 ** 24;
const FIRST_WAIT_MS = 200;
const LONGEST_WAIT_MS = 10_000;

/** @param {Transfer} transfer */
function credentialsIn({ headers }) {
  return JSON.stringify(CREDENTIALS.map((name) => headers?.[name]));
}

export class Route {
  /** @type {URL | undefined} What to try if `url` is denied. */
  #otherUrl;
  /** @type {{target: URL, credentials: string} | undefined} Where `url` led, and for whom. */
  #redirect;
  #label;

  /**
   * @param {URL} url
   * @param {URL | undefined} otherUrl
   * @param {string} label
   */
  constructor(url, otherUrl, label) {
    this.url = url;
    this.#otherUrl = otherUrl;
    this.#label = label;
  }

  /** @param {Transfer} transfer */
  #targetFor(transfer) {
    if (this.#redirect?.credentials !== credentialsIn(transfer)) return undefined;
    const { target } = this.#redirect;
    // A caller's own `fetch` may add a token to whatever URL it is given.
    const isOwn = transfer.fetch && transfer.fetch !== globalThis.fetch;
    return isOwn && target.origin !== this.url.origin ? undefined : target;
  }

  /**
   * Sends later requests the way of one that has reached the file.
   * @param {HttpRequest} request
   * @param {Transfer} transfer
   */
  keep({ url, redirectedTo: target }, transfer) {
    this.url = url;
    if (target) this.#redirect = { target, credentials: credentialsIn(transfer) };
  }

  /**
   * Runs `exchange` on a request, in its turn, and again after failures that may pass.
   * @param {(request: HttpRequest) => Promise<void>} exchange
   * @param {Transfer} transfer
   * @param {{start: number, at: number}} [progress] `exchange` asks from `start`, and moves `at` on as
   *   new bytes come.
   */
  persist(exchange, transfer, progress = { start: 0, at: 0 }) {
    const { requests, retries = 3, signal } = transfer;
    return requests.run(async () => {
      let { url } = this;
      for (let target = this.#targetFor(transfer), failures = 0; ; target = undefined) {
        const request = new HttpRequest(url, target, this.#label, transfer);
        const { start, at: before } = progress;
        try {
          return await exchange(request);
        } catch (error) {
          if (!request.fault) throw error;
          if (target && target === this.#redirect?.target) this.#redirect = undefined;
          // A target may have expired. A browser hides that refusal, unless it has CORS headers.
          const isTurnedAway = request.fault === 'refused' || request.fault === 'unreached';
          if (target && isTurnedAway && progress.at === before) continue;
          if (request.isDenied && this.#otherUrl && url !== this.#otherUrl) {
            url = this.#otherUrl;
            continue;
          }
          if (progress.at - start >= FRESH_START_BYTES) failures = 0;
          if (request.wait === undefined || !/^http/.test(url.href) || failures++ >= retries) {
            throw error;
          }
        } finally {
          request.close();
        }
        const ownWait = Math.min(FIRST_WAIT_MS * 2 ** (failures - 1), LONGEST_WAIT_MS);
        await sleep(request.wait >= 0 ? request.wait : ownWait, signal);
      }
    }, signal);
  }
}
