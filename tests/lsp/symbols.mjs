import assert from 'node:assert/strict';
import { files } from './ghost.mjs';

/** `type:text` for each. It fails unless they are in order, apart and within their lines. */
export async function tokens(editor, name, range) {
  const { data } = await editor.ask(`semanticTokens/${range ? 'range' : 'full'}`, name, { range });
  const lines = editor.document(name).getText().split(/\r\n|\r|\n/);
  const found = [];
  for (let at = 0, line = 0, start = 0, end = 0; at < data.length; at += 5) {
    if (data[at] > 0) start = end = 0;
    line += data[at];
    start += data[at + 1];
    assert.ok(start >= end && data[at + 2] > 0 && (end = start + data[at + 2]) <= lines[line].length, lines[line]);
    found.push(`${editor.capabilities.semanticTokensProvider.legend.tokenTypes[data[at + 3]]}:${lines[line].slice(start, end)}`);
  }
  return found;
}

async function outlines(editor) {
  const outline = async (name) => {
    await editor.open(name);
    const symbols = await editor.ask('documentSymbol', name);
    return symbols.map((each) => [each.name, each.range.start.line + 1, each.range.end.line + 1, ...(each.children ?? []).map((child) => child.name)].join(' '));
  };
  assert.deepEqual(await outline('dict/talk.txt'), [
    'OnBoot 1 4', 'OnGhostChanging 6 7', 'OnStroke.Head 9 14', 'greeting 16 17', 'serve 19 22', 'serve 24 25', 'talk 27 29',
  ]);
  assert.equal((await editor.ask('documentSymbol', 'dict/talk.txt'))[4].detail, '${item} ${price}');
  assert.equal((await outline('dict/variables.txt'))[0], 'variables 1 6 love 回数 half');
  assert.deepEqual(await outline('dict/words.csv'), ['sweet 2 4', 'フルーツ 5 5']);
  assert.deepEqual(await outline('dict/a.eliza'), ['synon: @treat gift present 1 1', 'key: like 2 5', 'key: xnone 6 8']);
  assert.deepEqual(await outline('tests/basic.txt'), ['It greets 1 5']);
  assert.equal((await outline('kibun.ini'))[2], 'FACE.smile 3 3');
  assert.deepEqual((await editor.ask('foldingRange', 'dict/talk.txt'))[2], { startLine: 8, endLine: 13 });

  const search = async (query) => (await editor.connection.sendRequest('workspace/symbol', { query })).map((each) => editor.place(each.location));
  assert.deepEqual(await search('ふる'), ['dict/words.csv:5:フルーツ']);
  assert.deepEqual(await search('ＳＥＲ'), ['dict/talk.txt:19:serve']);
}

async function colours(editor) {
  await editor.open('dict/new.txt', '＃トーク // 🍡\n@if love in 1..3 // a\nこより（笑顔）：🍡\\w9＄｛sweet｝\\q[${half(2)},serve]\n${a|b} ${nothing} ${love');
  assert.deepEqual(await tokens(editor, 'dict/new.txt'), [
    'keyword:＃', 'method:トーク', 'comment:// 🍡',
    'keyword:@', 'keyword:if', 'variable:love', 'keyword:in', 'number:1', 'operator:..', 'number:3', 'comment:// a',
    'namespace:こより', 'enumMember:笑顔', 'macro:\\w9', 'operator:＄｛', 'type:sweet', 'operator:｝',
    'macro:\\q[', 'operator:${', 'function:half', 'operator:(', 'number:2', 'operator:)', 'operator:}', 'macro:,', 'method:serve', 'macro:]',
    'operator:${', 'operator:|', 'operator:}', 'operator:${', 'operator:}', 'operator:${', 'variable:love',
  ]);
  await editor.open('dict/new.txt', '# talk\n${a as b|}');
  assert.equal((await tokens(editor, 'dict/new.txt')).at(-1), 'operator:}');
  const range = { start: { line: 15, character: 0 }, end: { line: 16, character: 0 } };
  assert.deepEqual(await tokens(editor, 'dict/talk.txt', range), ['keyword:#', 'method:greeting']);
}

// Every file as it stands at each of the keys that would type it.
async function worksOnHalfWrittenFiles(editor) {
  for (const name of ['dict/talk.txt', 'dict/variables.txt', 'dict/words.csv', 'dict/a.eliza', 'tests/basic.txt', 'kibun.ini']) {
    const letters = [...files[name]];
    for (let count = 0; count <= letters.length; count += 13) {
      await editor.open(name, letters.slice(0, count).join(''));
      const position = editor.document(name).positionAt(Infinity);
      const asked = ['completion', 'hover', 'documentSymbol'].map((method) => editor.ask(method, name, { position }));
      const [list] = await Promise.all([...asked, tokens(editor, name)]);
      for (const item of list.items) assert.deepEqual(item.textEdit.range.end, position);
    }
    await editor.close(name);
  }
}

export default { outlines, colours, worksOnHalfWrittenFiles };
