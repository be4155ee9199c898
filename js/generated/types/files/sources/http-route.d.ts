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
     * @param {{at: number}} [progress] `exchange` moves it on as bytes come.
     */
    persist(exchange: (request: HttpRequest) => Promise<void>, transfer: Transfer, progress?: {
        at: number;
    }): Promise<void>;
    #private;
}
import { HttpRequest } from './http-request.js';
import type { Transfer } from './transfer.js';
