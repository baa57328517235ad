// Each feature on a small ghost. They share one server, since Wine is slow to start one.
import assert from 'node:assert/strict';
import completion from './completion.mjs';
import diagnostics from './diagnostics.mjs';
import { Editor, makeGhost, test } from './editor.mjs';
import { files } from './ghost.mjs';
import names from './names.mjs';
import symbols from './symbols.mjs';

test('features', async (suite) => {
  const master = makeGhost(files);
  const editor = await Editor.start();
  for (const [name, check] of Object.entries({ ...diagnostics, ...completion, ...names, ...symbols })) {
    editor.master = master;
    await suite.test(name, () => check(editor));
    await editor.closeAll();
  }
  assert.equal(await editor.stop(), 0);
  assert.deepEqual(editor.logged, []);
});
