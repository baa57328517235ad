// node pack.mjs VERSION FILE: bundles the extension, and zips it into FILE, a .vsix.
// Microsoft's vsce would do the same, but brings hundreds of packages, some of which need a newer Node than Debian's.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const here = fileURLToPath(new URL('.', import.meta.url));
const [version, file] = process.argv.slice(2);
const read = (name) => fs.readFileSync(path.resolve(here, name), 'utf8');
const manifest = { ...JSON.parse(read('package.json')), version };
for (const key of ['private', 'scripts', 'dependencies', 'devDependencies']) manifest[key] = undefined;

const bundle = await build({
  absWorkingDir: here,
  entryPoints: ['src/extension.ts'],
  bundle: true,
  minify: true,
  platform: 'node',
  target: 'node18',
  external: ['vscode'],
  metafile: true,
  write: false,
});

function licences() {
  const inputs = Object.keys(bundle.metafile.inputs);
  const packages = new Set(inputs.flatMap((input) => input.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
  const sections = [...packages].sort().map((folder) => {
    const name = fs.readdirSync(path.resolve(here, folder)).find((each) => /^licen[cs]e/i.test(each));
    return `======== ${path.basename(folder)} ========\n\n${read(path.join(folder, name))}`;
  });
  return [read('../../LICENSE'), ...sections].join('\n\n');
}

const types = { js: 'application/javascript', json: 'application/json', md: 'text/markdown', txt: 'text/plain', vsixmanifest: 'text/xml' };
const copied = ['README.md', 'package.nls.json', 'package.nls.ja.json', 'language.json', 'grammar.json'];
const files = {
  '[Content_Types].xml': `<?xml version="1.0" encoding="utf-8"?>
<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
${Object.entries(types).map(([extension, type]) => `  <Default Extension=".${extension}" ContentType="${type}"/>`).join('\n')}
</Types>
`,
  'extension.vsixmanifest': `<?xml version="1.0" encoding="utf-8"?>
<PackageManifest Version="2.0.0" xmlns="http://schemas.microsoft.com/developer/vsx-schema/2011">
  <Metadata>
    <Identity Language="en-US" Id="${manifest.name}" Version="${version}" Publisher="${manifest.publisher}"/>
    <DisplayName>${manifest.displayName}</DisplayName>
    <Description xml:space="preserve">${JSON.parse(read('package.nls.json')).description}</Description>
    <Properties><Property Id="Microsoft.VisualStudio.Code.Engine" Value="${manifest.engines.vscode}"/></Properties>
  </Metadata>
  <Installation><InstallationTarget Id="Microsoft.VisualStudio.Code"/></Installation>
  <Dependencies/>
  <Assets><Asset Type="Microsoft.VisualStudio.Code.Manifest" Path="extension/package.json" Addressable="true"/></Assets>
</PackageManifest>
`,
  'extension/package.json': JSON.stringify(manifest, null, 2),
  'extension/extension.js': bundle.outputFiles[0].text,
  'extension/LICENSE.txt': licences(),
  ...Object.fromEntries(copied.map((name) => [`extension/${name}`, read(name)])),
};

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'kibun-vsix-'));
try {
  fs.mkdirSync(path.join(folder, 'extension'));
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(folder, name), text);
  fs.rmSync(file, { force: true });
  execFileSync('zip', ['-qX', '-nw', path.resolve(file), ...Object.keys(files)], { cwd: folder });
} finally {
  fs.rmSync(folder, { recursive: true });
}
