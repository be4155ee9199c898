// Usage: node includes.js FILE...
// Fails if a C file includes a header of a feature that is not its own, be it public or private.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const features = readdirSync('src').filter((folder) => existsSync(`src/${folder}/exports`));

/** @param {string} path */
function featureOf(path) {
  const name = /^(?:src|include\/dlw)\/(\w+)/.exec(path)?.[1];
  return features.find((feature) => feature === name);
}

for (const file of process.argv.slice(2)) {
  for (const [, name] of readFileSync(file, 'utf8').matchAll(/^#include ["<](.+?)[">]/gm)) {
    const header = [dirname(file), 'include', 'src']
      .map((folder) => join(folder, name))
      .find((path) => existsSync(path));
    if (header && featureOf(header) && featureOf(header) !== featureOf(file)) {
      console.error(`${file} includes another feature's header, ${header}`);
      process.exitCode = 1;
    }
  }
}
