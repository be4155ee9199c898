// Usage: node sizes.js
// Prints what each typical import costs in a browser bundle, minified and gzipped.
import { BUNDLES, bundleSize } from '../tests/support/bundles.js';

for (const { name, code, budget } of BUNDLES) {
  const size = await bundleSize(code).catch(() => 'does not build');
  console.log(`${name}: ${size}${budget ? ` of ${budget}` : ''}`);
}
