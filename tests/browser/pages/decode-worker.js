import { describeError, read } from './media.js';

onmessage = async ({ data: source }) => postMessage(await read(source).catch(describeError));
