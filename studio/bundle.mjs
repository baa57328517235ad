// Bundles the page into the folder that is named on the command line.
import { build } from 'esbuild';

await build({
  entryPoints: ['src/main.tsx', 'src/index.html', 'src/icon.svg'],
  loader: { '.html': 'copy', '.svg': 'copy' },
  outdir: process.argv[2],
  bundle: true,
  minify: true,
  format: 'esm',
  target: 'es2022',
  charset: 'utf8',
  logLevel: 'warning',
});
