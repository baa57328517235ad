// The server against the compiler, on the sample ghost with all of its standard dictionaries.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { complete } from './completion.mjs';
import { Editor, makeGhost, platform, root, start, test } from './editor.mjs';
import { tokens } from './symbols.mjs';

const skip = platform !== 'linux';

function copySample() {
  const master = makeGhost({});
  fs.cpSync(path.join(root, 'ghost-sample/ghost/master'), master, { recursive: true, dereference: true, filter: (file) => !file.endsWith('/var') });
  return master;
}

test('what is typed gets the diagnostics that check gives once it is saved', async () => {
  const master = copySample();
  const editor = await Editor.start({ master, folder: master });
  const names = fs.readdirSync(path.join(master, 'dict')).filter((name) => /\.(txt|csv)$/.test(name)).sort().map((name) => `dict/${name}`);
  // The table comes first, so that the last check is one that kept the words from before.
  for (const name of names.reverse()) {
    await editor.open(name, [...editor.document(name).getText()].filter((_, index) => index % 211 !== 210).join(''));
    if (name.endsWith('.csv')) await editor.settle();
  }
  await editor.settle();
  const shown = [...editor.published.values()].flatMap(({ uri, diagnostics }) => diagnostics.map((each) => `${editor.nameOf(uri)}:${each.range.start.line + 1} ${each.message}`));
  for (const name of names) {
    await tokens(editor, name);
    fs.writeFileSync(path.join(master, name), editor.document(name).getText());
  }
  const { diagnostics } = JSON.parse(await text(start('check', master, '--format', 'json', '--lang', 'en').stdout));
  assert.ok(diagnostics.length > 30);
  const inTests = (line) => line.startsWith('tests/');
  assert.deepEqual(shown.filter((line) => !inTests(line)).sort(), diagnostics.map((each) => `${each.file}:${each.line} ${each.message}\n${each.hint}`).sort());
  assert.equal(await editor.stop(), 0);
}, skip);

// A use that the server did not see would keep the old name, and so be a mistake.
test('every name that the compiler needs is seen', async () => {
  const master = copySample();
  fs.renameSync(path.join(master, 'dict/standard'), path.join(master, 'dict/own'));
  const editor = await Editor.start({ master, folder: master });
  const errors = async () => {
    await editor.settle();
    return [...editor.published.values()].flatMap((each) => each.diagnostics.filter((one) => /^unknown|without-block/.test(one.code)).map((one) => one.message));
  };
  assert.deepEqual(await errors(), []);
  const { tokenTypes } = editor.capabilities.semanticTokensProvider.legend;
  const files = fs.readdirSync(master, { recursive: true }).filter((name) => /^(kibun\.ini|(dict|tests)\/.*\.(txt|csv|eliza))$/.test(name));
  const edits = new Map();
  const fixed = /^(on[a-z.]|mae\.|(variables|talk|reply|lore|when|変数|トーク|返事|背景知識|ふるまい)$)/i;
  for (const name of files) {
    const { data } = await editor.ask('semanticTokens/full', name);
    const lines = editor.document(name).getText().split('\n');
    for (let at = 0, line = 0, begin = 0, added = 0; at < data.length; at += 5) {
      if (data[at] > 0) begin = added = 0;
      line += data[at];
      begin += data[at + 1];
      const own = ['method', 'function', 'variable', 'parameter', 'type'].includes(tokenTypes[data[at + 3]]) && data[at + 4] < 2;
      if (!own || fixed.test(lines[line].substr(begin + added, data[at + 2]))) continue;
      lines[line] = `${lines[line].slice(0, begin + added)}新${lines[line].slice(begin + added++)}`;
    }
    edits.set(name, lines.join('\n'));
  }
  assert.ok([...edits.values()].join().split('新').length > 10_000);
  for (const [name, edited] of edits) fs.writeFileSync(path.join(master, name), edited);
  await editor.connection.sendNotification('workspace/didChangeWatchedFiles', { changes: [] });
  assert.deepEqual(await errors(), []);
  assert.equal(await editor.stop(), 0);
}, skip);

test("the manual explains each of the language's own words, in both languages", async () => {
  for (const locale of ['ja', 'en']) {
    const editor = await Editor.start({ master: makeGhost({ 'kibun.ini': '' }), locale });
    const unexplained = [];
    for (const [name, typed] of [['dict/a.txt', '# lore\n@‸'], ['dict/a.txt', '# a\n@if ‸'], ['dict/a.csv', 'word,‸'], ['dict/a.eliza', '‸'], ['tests/a.txt', '@‸'], ['kibun.ini', '‸']]) {
      const items = await complete(editor, name, typed);
      assert.ok(items.length > 5, typed);
      for (const item of await Promise.all(items.map((each) => editor.connection.sendRequest('completionItem/resolve', each)))) {
        if (!item.documentation?.value.replace(/```[^]*```/, '').trim()) unexplained.push(item.label);
      }
    }
    await editor.stop();
    assert.deepEqual(unexplained, [], locale);
  }
}, skip);
