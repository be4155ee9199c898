/** Building programs against the C library that `make test` installs. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { needs, ROOT, run } from './common.js';

export const PREFIX = join(ROOT, 'build/tests/prefix');
export const NEEDS_LIBRARY = needs(
  existsSync(PREFIX),
  'needs the toolchain: install micromamba, then run make test',
);

/** What pkg-config says of the library, as arguments. It escapes a space inside one. */
export function pkgConfig(...questions) {
  const env = { ...process.env, PKG_CONFIG_PATH: join(PREFIX, 'lib/pkgconfig') };
  const words = run('pkg-config', [...questions, 'dlw'], { env }).match(/(\\.|\S)+/g);
  return words.map((word) => word.replaceAll(/\\(.)/g, '$1'));
}

/** Builds `program` in `folder` from `args` and pkg-config's flags, and gives what it prints. */
export function buildAndRun(folder, args, { compiler = 'cc', isStatic = false } = {}) {
  const flags = isStatic
    ? ['-static', ...pkgConfig('--cflags', '--libs', '--static')]
    : pkgConfig('--cflags', '--libs');
  run(compiler, [...args, ...flags, '-o', 'program'], { cwd: folder });
  const env = { ...process.env, LD_LIBRARY_PATH: join(PREFIX, 'lib') };
  return run(join(folder, 'program'), [], { env });
}
