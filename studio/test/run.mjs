// Runs one *.test.ts file, since Node 18 cannot read TypeScript. KIBUN_BUILD and KIBUN_PLATFORM are as in tests/product.
import { build } from 'esbuild';
import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const root = fileURLToPath(new URL('../..', import.meta.url));
process.env.KIBUN_ROOT = root;
process.env.KIBUN_BUILD = resolve(process.env.KIBUN_BUILD ?? resolve(root, 'build/linux'));

// It must lie where Node finds the packages.
const outfile = resolve(root, `node_modules/.cache/test-${process.pid}.mjs`);
await build({
  entryPoints: [process.argv[2]],
  outfile,
  bundle: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  sourcemap: 'inline',
  logLevel: 'warning',
});
process.on('exit', () => rmSync(outfile));
process.setSourceMapsEnabled(true);
await import(pathToFileURL(outfile).href);
