/** The suites that run alike in Node and in a page. */
import { loadPeers } from '../peers.js';
import { jobs, resize, scale } from './jobs.js';
import { sweep } from './sweep.js';
import { views } from './views.js';

export const SUITES = { views, jobs, resize, scale, sweep };

export async function runSuites(names, host) {
  const context = { ...host, runnersFor: await loadPeers(host) };
  const results = {};
  for (const [name, suite] of Object.entries(SUITES)) {
    if (names.includes(name)) results[name] = await suite(context);
  }
  return results;
}
