import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { makeGhost, uriOf } from './editor.mjs';
import { files } from './ghost.mjs';

const brief = (list) => list.map((each) => [each.code, each.text]);

// Each text has one mistake. It is underlined between « and », and the quick fix puts the last column there.
const mistakes = [
  ['dict/new.txt', '# talk\n🍡𠮷 ${«swete»} sweets', 'unknown-name', 'sweet'],
  ['dict/new.txt', '＃トーク\r\n　＄｛«フルーシ»｝', 'unknown-name', 'フルーツ'],
  ['dict/new.txt', '\uFEFF# «OnBot»\rHi', 'misspelt-event', 'OnBoot'],
  ['dict/new.txt', '# talk\nがぎぐ ${«ブルーツ»}です'.normalize('NFD'), 'unknown-name', 'フルーツ'],
  ['dict/new.txt', '# talk\n@«priorty» 1\nHi', 'unknown-attribute', 'priority'],
  ['dict/new.txt', '# talk\n@if «lenght»(input) > 1\nHi', 'unknown-function', 'length'],
  ['dict/new.txt', '# talk\n${word("«swete»")}', 'unknown-name', 'sweet'],
  ['dict/new.txt', '# talk\n> greting -> «greting»', 'unknown-block', 'greeting'],
  ['dict/new.txt', '# talk\n\\q[greting,«greting»]', 'tag-without-block', 'greeting'],
  ['dict/new.txt', '# talk\nこより(«smlie»): Hi', 'unknown-face', 'smile'],
  ['dict/new.txt', '# talk\n«sakrua»: Hi', 'unknown-speaker', 'sakura'],
  ['dict/new.txt', '# OnPoke.«Haed»\nHi', 'unknown-detail', 'Head'],
  ['dict/new.txt', '# variables\n@stimulus nice = «jyo» +0.1', 'bad-attribute', 'joy'],
  ['dict/new.txt', '# mine\n@style\n@from «drawll»\na -> b', 'unknown-block', 'drawl'],
  ['dict/new.txt', '# talk\nHi «${sweet and so on»', 'unclosed-slot'],
  ['dict/new.txt', '# talk\nHi «\\s[77]» there', 'missing-surface'],
  ['dict/new.txt', '# talk\n@if love «>»\nHi', 'incomplete-expression'],
  ['dict/new.txt', '# talk\n@weight «heavy»\nHi', 'bad-attribute'],
  ['dict/new.txt', '# talk\n  «> nowhere»  ', 'bad-arrow-line'],
  ['dict/new.csv', 'word,«gnere»\npie,sweet', 'unknown-column', 'genre'],
  ['dict/new.csv', 'word,genre\nsweeet tea,«sweeet»', 'lone-genre', 'sweet'],
  ['dict/new.csv', 'word,genre,value\npie,sweet,«many»', 'bad-word-value'],
  ['dict/new.eliza', 'key: a\n«decmop»: *', 'unknown-eliza-line', 'decomp'],
  ['dict/new.eliza', 'key: a\ndecomp: *\nreasmb: goto «xnoen»', 'unknown-goto', 'xnone'],
  ['kibun.ini', `${files['kibun.ini']}«TALK_INTERVALL»=2`, 'unknown-parameter', 'TALK_INTERVAL'],
  ['kibun.ini', `${files['kibun.ini']}FACE.«keroo».sad=10`, 'unknown-parameter', 'kero'],
  ['kibun.ini', files['kibun.ini'].replace('drawl', '«drawll»'), 'unknown-style', 'drawl'],
  ['kibun.ini', `${files['kibun.ini']}TALK_INTERVAL=«soon»`, 'bad-parameter'],
  ['tests/new.txt', '# t\n@talk\n@«contians» a', undefined, 'contains'],
  ['tests/new.txt', '# t\n@if «lvoe» == 0', 'unknown-name', 'love'],
  ['tests/new.txt', '# t\n@if love == «)»', 'unexpected-token'],
  ['tests/new.txt', '# t\n@wait «a while»\n@silent', undefined],
];

async function underlinesAndFixes(editor) {
  for (const [name, marked, code, fix] of mistakes) {
    const [before, fault, after] = marked.split(/[«»]/);
    await editor.open(name, before + fault + after);
    const found = await editor.diagnostics(name);
    assert.deepEqual(brief(found), [[code, fault]], marked);
    assert.equal(editor.document(name).offsetAt(found[0].range.start), before.length, marked);
    const actions = await editor.ask('codeAction', name, { range: found[0].range, context: { diagnostics: [] } });
    assert.equal(actions.length, fix ? 1 : 0, marked);
    if (fix) {
      await editor.apply(actions[0].edit);
      assert.equal(editor.document(name).getText(), before + fix + after);
    }
    await editor.close(name);
    assert.deepEqual(await editor.diagnostics(name), []);
  }
}

async function followsTyping(editor) {
  const name = 'dict/talk.txt';
  await editor.open(name);
  assert.deepEqual(await editor.diagnostics(name), []);
  const type = (near, remove, text) => {
    const document = editor.document(name);
    const at = document.getText().indexOf(near) + near.length;
    return editor.change(name, [{ range: { start: document.positionAt(at), end: document.positionAt(at + remove) }, text }]);
  };
  await type('🍡 ${swe', 1, '');
  await type('# OnBoot', 0, '\r\n// 🍡\r\n');
  const [found, ...others] = await editor.diagnostics(name);
  assert.deepEqual([found.text, found.severity, found.range.start, others], ['swet', 1, { line: 4, character: 17 }, []]);
  assert.match(found.message, /"swet".*\nDid you mean "sweet"\?/);
  assert.equal(editor.published.get(path.join(editor.master, name)).version, 3);
  await type('🍡 ${swe', 0, 'e');
  assert.deepEqual(await editor.diagnostics(name), []);
  assert.equal(fs.readFileSync(path.join(editor.master, name), 'utf8'), files[name]);
}

async function reachesOtherFiles(editor) {
  await editor.open('dict/variables.txt', files['dict/variables.txt'].replace('half', 'halve'));
  assert.deepEqual(brief(await editor.diagnostics('dict/talk.txt')), [['unknown-function', 'half']]);
  await editor.close('dict/variables.txt');
  assert.deepEqual(await editor.diagnostics('dict/talk.txt'), []);

  // A table's mistakes and words both outlive the edits to a script, for which the tables are not read again.
  await editor.open('dict/words.csv', `${files['dict/words.csv']}pie,noun,pastry,,0\ntart,noun,pastry,,x\n`);
  for (const text of ['# talk\n${pastry}', '# talk\n${pastry}!']) {
    await editor.open('dict/talk.txt', `${files['dict/talk.txt']}${text}`);
    assert.deepEqual(await editor.diagnostics('dict/talk.txt'), []);
    assert.deepEqual(brief(await editor.diagnostics('dict/words.csv')), [['bad-word-value', 'x']]);
  }
}

async function followsTheDisk(editor) {
  editor.master = makeGhost({ 'kibun.ini': '', 'dict/a.txt': '# talk\n${more}\n' });
  await editor.open('dict/a.txt');
  assert.deepEqual(brief(await editor.diagnostics('dict/a.txt')), [['unknown-name', 'more']]);
  const other = path.join(editor.master, 'dict/ご.txt'.normalize('NFD'));
  fs.writeFileSync(other, '# more\n${nothing}\n');
  await editor.connection.sendNotification('workspace/didChangeWatchedFiles', { changes: [{ uri: uriOf(other), type: 1 }] });
  assert.deepEqual(await editor.diagnostics('dict/a.txt'), []);
  const name = path.relative(editor.master, other);
  assert.deepEqual(brief(await editor.diagnostics(name)), [['unknown-name', 'nothing']]);
  await editor.open(name, '# more\nMore.\n');
  assert.deepEqual(await editor.diagnostics(name), []);
}

const shiftJis = Buffer.concat([Buffer.from('# talk\r\n'), Buffer.from('82a082a2', 'hex'), Buffer.from('${tlak}\r\n')]);

async function knowsCharsets(editor) {
  editor.master = makeGhost({ 'kibun.ini': 'CHARSET=Shift_JIS\n', 'dict/a.txt': shiftJis });
  await editor.open('kibun.ini');
  assert.deepEqual((await editor.diagnostics('dict/a.txt'))[0].range.start, { line: 1, character: 4 });
  await editor.open('dict/a.txt', '# talk\r\nあい🍡${tlak}\r\n');
  assert.deepEqual(brief(await editor.diagnostics('dict/a.txt')), [['unknown-name', 'tlak']]);
  await editor.open('dict/a.txt', shiftJis.toString());
  assert.match((await editor.diagnostics('dict/a.txt'))[0].message, /Do not save it/);

  await editor.closeAll();
  editor.master = makeGhost({ 'kibun.ini': '', 'dict/a.txt': shiftJis });
  await editor.open('dict/a.txt', '# talk\r\nあい\r\n');
  assert.deepEqual(brief(await editor.diagnostics('dict/a.txt')), [['not-utf8', 'あい']]);
  await editor.open('dict/a.txt', shiftJis.toString());
  assert.deepEqual((await editor.diagnostics('dict/a.txt')).map((each) => /Do not save it/.test(each.message)), [true]);
}

async function readsLooseFiles(editor) {
  editor.master = makeGhost({ 'notes/a.txt': '# mine\n${nothing}\n', 'readme.md': '' });
  await editor.open('notes/a.txt');
  await editor.open('readme.md', '# A title\n${nothing}');
  assert.deepEqual(brief(await editor.diagnostics('notes/a.txt')), [['unknown-name', 'nothing']]);
  assert.deepEqual(await editor.diagnostics('readme.md'), []);
  await editor.close('notes/a.txt');
  assert.deepEqual(await editor.diagnostics('notes/a.txt'), []);
}

export default { underlinesAndFixes, followsTyping, reachesOtherFiles, followsTheDisk, knowsCharsets, readsLooseFiles };
