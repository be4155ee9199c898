export class Route {
    /**
     * @param {URL} url
     * @param {URL | undefined} otherUrl
     * @param {string} label
     */
    constructor(url: URL, otherUrl: URL | undefined, label: string);
    url: URL;
    /**
     * Sends later requests the way of one that has reached the file.
     * @param {HttpRequest} request
     * @param {Transfer} transfer
     */
    keep({ url, redirectedTo: target }: HttpRequest, transfer: Transfer): void;
    /**
     * Runs `exchange` on a request, in its turn, and again after failures that may pass.
     * @param {(request: HttpRequest) => Promise<void>} exchange
     * @param {Transfer} transfer
     * @param {{start: number, at: number}} [progress] `exchange` asks from `start`, and moves `at` on as
     *   new bytes come.
     */
    persist(exchange: (request: HttpRequest) => Promise<void>, transfer: Transfer, progress?: {
        start: number;
        at: number;
    }): Promise<void>;
    #private;
}
import { HttpRequest } from './http-request.js';
import type { Transfer } from './transfer.js';
