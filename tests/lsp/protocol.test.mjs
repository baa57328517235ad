// The life of a session, and what a server must outlive: spoilt messages and huge files.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import path from 'node:path';
import protocol from 'vscode-languageserver-protocol/node.js';
import { complete } from './completion.mjs';
import { Editor, makeGhost, platform, start, test } from './editor.mjs';
import { tokens } from './symbols.mjs';

const framed = (body) => Buffer.concat([Buffer.from(`Content-Length: ${Buffer.byteLength(body)}\r\n\r\n`), Buffer.from(body)]);
const request = (id, method, params) => JSON.stringify({ jsonrpc: '2.0', id, method, params });

test('each spoilt message gets an error, and the next one an answer', async () => {
  const server = start('lsp', '--stdio');
  const answers = [];
  new protocol.StreamMessageReader(server.stdout).listen((message) => {
    if ('id' in message) answers.push([message.id, message.error?.code ?? 'ok']);
    if (message.id === 'last') server.emit('answered');
  });
  const textDocument = { uri: 'untitled:1' };
  const symbols = (id) => request(id, 'textDocument/documentSymbol', { textDocument });
  const deep = '['.repeat(100_000) + ']'.repeat(100_000);
  const exchanges = [
    [framed(symbols(1)), [1, -32002]],
    [framed(request(2, 'initialize', { capabilities: {} })), [2, 'ok']],
    [framed('{"id": 3, "method'), [null, -32700]],
    [framed(Buffer.from([0x22, 0xff, 0x1a, 0x00, 0x22])), [null, -32700]],
    [framed(''), [null, -32700]],
    [framed('[1, 2]'), [null, -32600]],
    [framed('{"id": 4, "method": 5}'), [4, -32600]],
    [framed(`{"id": ${deep}, "method": "shutdown"}`), [null, -32600]],
    [framed(`{"id": 5, "method": "completionItem/resolve", "params": {"label": ${deep}}}`), [5, -32602]],
    [framed(request(6, 'no/such')), [6, -32601]],
    [framed(request(7, 'textDocument/hover', 'text')), [7, -32602]],
    [framed(request(8, 'textDocument/hover', { textDocument, position: { line: -1, character: 0 } })), [8, -32602]],
    [framed(request(9, 'textDocument/hover', { textDocument, position: { line: 1e99, character: 1e99 } })), [9, 'ok']],
    [framed(request(undefined, 'textDocument/didChange', { textDocument, contentChanges: [null] }))],
    [framed('{"id": 99, "result": null}')],
    [`Hello?\r\nContent-Length: many\r\n\r\n${'x'.repeat(5000)}`],
    [`content-length:${symbols(10).length}\r\nContent-Type: application/vscode-jsonrpc\r\n\r\n${symbols(10)}`, [10, 'ok']],
    [framed(`${symbols(11)}\r\n\r\n`), [11, 'ok']],
    [framed(request(12, 'shutdown')), [12, 'ok']],
    [framed(symbols('last')), ['last', -32600]],
  ];
  const stream = Buffer.concat(exchanges.map(([bytes]) => Buffer.from(bytes)));
  const answered = once(server, 'answered');
  for (const byte of stream.subarray(0, 300)) await new Promise((resolve) => server.stdin.write(Buffer.of(byte), resolve));
  server.stdin.write(stream.subarray(300));
  await answered;
  assert.deepEqual(answers, exchanges.flatMap((each) => each.slice(1)));
  // An editor that dies closes the pipe.
  server.stdin.end('Content-Length: 9000000000000\r\n\r\n{');
  assert.deepEqual(await once(server, 'exit'), [1, null]);
});

test('a ghost is found from the workspace, and spoken of in the language of the editor', async () => {
  const master = makeGhost({ 'kibun.ini': '', 'dict/a.txt': '# talk\n${nothing}', '../../../other/ghost/master/dict/a.txt': '*' });
  const root = path.join(master, '../..');
  const editor = await Editor.start({ master, folder: root, locale: 'ja-JP' });
  assert.match((await editor.diagnostics('dict/a.txt'))[0].message, /「nothing」/);
  const change = (event) => editor.connection.sendNotification('workspace/didChangeWorkspaceFolders', { event });
  for (const [from, to] of [['../..', '../../..'], ['../../..', 'dict'], ['dict', '.']]) {
    await change({ added: [], removed: [{ uri: editor.uri(from) }] });
    assert.deepEqual(await editor.diagnostics('dict/a.txt'), []);
    await change({ added: [{ uri: editor.uri(to) }], removed: [] });
    assert.equal((await editor.diagnostics('dict/a.txt')).length, 1, to);
  }
  assert.equal(editor.published.size, 1);

  // Other editors escape less, and Windows ignores case.
  const plain = decodeURI(editor.uri('dict/a.txt').replaceAll('%25', '%2525')).replace('z%3A', 'Z:');
  const uri = platform === 'windows' ? plain.replace('dict/a.txt', 'DICT/A.TXT') : plain;
  await editor.connection.sendNotification('textDocument/didOpen', { textDocument: { uri, version: 1, text: '# talk\nHi' } });
  assert.deepEqual(await editor.diagnostics('dict/a.txt'), []);
  assert.equal(await editor.stop(), 0);
});

test('a ghost in front of another SHIORI has its files in kibun-files/', async () => {
  const master = makeGhost({
    'descript.txt': 'charset,UTF-8\nsakura.name,Sato\n',
    'kibun-files/kibun.ini': '',
    'kibun-files/dict/a.txt': '# talk\nSato(3): Hi',
    '../../shell/master/surface0.png': '',
  });
  const editor = await Editor.start({ master, folder: path.join(master, '../..'), locale: 'ja', words: ['--lang', 'en'] });
  assert.match((await editor.diagnostics('kibun-files/dict/a.txt')).map((each) => each.message).join(), /^The shell has no surface 3/);
  assert.equal(await editor.stop(), 0);
});

test('huge and odd texts', async () => {
  const editor = await Editor.start({ master: makeGhost({ 'kibun.ini': '', 'dict/a.txt': '' }) });
  const name = 'dict/a.txt';
  const codes = async (text) => {
    await editor.open(name, text);
    return (await editor.diagnostics(name)).map((each) => each.code);
  };
  await codes('# talk\n\ud83c\x1a ${nothing}');
  assert.equal((await editor.diagnostics(name))[0].text, 'nothing');
  assert.deepEqual(await codes(`# talk\n${'あ${a}'.repeat(200_000)}`), ['line-too-long']);
  for (const piece of ['${', '${a|', '\\q[', '(', '[', '1x ', '%']) {
    assert.ok((await codes(`# talk\n@if ${piece.repeat(3000)}\n${piece.repeat(3000)}${'}'.repeat(3000)}`)).length > 0);
    await tokens(editor, name);
  }
  assert.equal((await codes('# talk\n${nothing}\n'.repeat(5000))).length, 1000);

  const many = `# variables\n@var last = 0\n${'# talk\nこんにちは、${last}さん。\n'.repeat(30_000)}`;
  assert.equal((await complete(editor, name, `${many}\${las‸`))[0].label, 'last');
  assert.deepEqual((await editor.diagnostics(name)).map((each) => each.range.start.line), [60_002]);
  assert.equal(await editor.stop(), 0);
  assert.deepEqual(editor.logged, []);
}, platform === 'sanitized');
