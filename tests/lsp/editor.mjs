// An editor without a window, made of the libraries that VS Code's own client is made of.
// KIBUN_BUILD is the build folder, and KIBUN_PLATFORM what it was built for.
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import nodeTest from 'node:test';
import { fileURLToPath } from 'node:url';
import protocol from 'vscode-languageserver-protocol/node.js';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const platform = process.env.KIBUN_PLATFORM ?? 'linux';
const windows = platform === 'windows';
const build = path.resolve(process.env.KIBUN_BUILD ?? path.join(root, 'build/linux'));

const started = [];

/** A test that fails must not leave a server behind, or the run would never end. */
export function test(name, body, skip = false) {
  nodeTest(name, { skip }, (context) => body(context).finally(() => started.splice(0).forEach((each) => each.kill())));
}

export function start(...words) {
  const command = windows ? [path.join(root, 'scripts/wine'), path.join(build, 'kibun.exe')] : [path.join(build, 'kibun')];
  const env = { ...process.env, LC_ALL: 'C.UTF-8' };
  started.push(spawn(command[0], [...command.slice(1), ...words], { env, stdio: ['pipe', 'pipe', 'inherit'] }));
  return started.at(-1);
}

export const native = (file) => (windows ? `Z:${file}` : file);
export const uriOf = (file) => URI.file(native(file)).toString();
const fileOf = (uri) => URI.parse(uri).path.replace(/^\/z:/i, '');

const folders = [];
process.on('exit', () => folders.forEach((folder) => fs.rmSync(folder, { recursive: true })));

/** The master folder of a new ghost, whose path has Japanese, a space and signs that a URI must escape. */
export function makeGhost(files) {
  folders.push(fs.mkdtempSync(path.join(os.tmpdir(), 'kibun-試験 #100%-')));
  const master = path.join(folders.at(-1), 'one/ghost/master');
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(master, name)), { recursive: true });
    fs.writeFileSync(path.join(master, name), content);
  }
  return master;
}

export class Editor {
  /** Files are named from `master`. Without `folder` the editor has no workspace. */
  static async start({ master, folder, locale = 'en', words = [] } = {}) {
    const editor = new Editor(master, words);
    const workspaceFolders = folder ? [{ uri: uriOf(folder), name: 'ghost' }] : null;
    const parameters = { processId: null, rootUri: null, locale, workspaceFolders, capabilities: {} };
    editor.capabilities = (await editor.connection.sendRequest(protocol.InitializeRequest.type, parameters)).capabilities;
    await editor.connection.sendNotification(protocol.InitializedNotification.type, {});
    return editor;
  }

  documents = new Map();
  published = new Map();
  shown = [];
  logged = [];

  constructor(master, words) {
    this.master = master;
    this.process = start('lsp', ...words);
    this.ended = new Promise((resolve) => this.process.on('exit', resolve));
    this.connection = protocol.createProtocolConnection(this.process.stdout, this.process.stdin);
    this.connection.onNotification(protocol.PublishDiagnosticsNotification.type, (each) => this.published.set(fileOf(each.uri), each));
    this.connection.onNotification(protocol.ShowMessageNotification.type, (each) => this.shown.push(each.message));
    this.connection.onNotification(protocol.LogMessageNotification.type, (each) => this.logged.push(each.message));
    this.connection.onClose(() => this.connection.dispose());
    this.connection.listen();
  }

  /** Gives the exit code. */
  async stop() {
    await this.connection.sendRequest(protocol.ShutdownRequest.type);
    await this.connection.sendNotification(protocol.ExitNotification.type);
    return this.ended;
  }

  async closeAll() {
    for (const name of [...this.documents.keys()]) await this.close(name);
    await this.settle();
    this.shown = [];
  }

  /** Diagnostics follow the answer to the last message that was waiting, so they precede the next answer. */
  async settle() {
    for (let round = 0; round < 2; ++round) await this.connection.sendRequest('$/nothing').catch(() => undefined);
  }

  uri(name) {
    return uriOf(path.join(this.master, name));
  }

  nameOf(uri) {
    return path.relative(this.master, fileOf(uri));
  }

  document(name) {
    const saved = () => fs.readFileSync(path.join(this.master, name), 'utf8').replace(/^\uFEFF/, '');
    return this.documents.get(name) ?? TextDocument.create(this.uri(name), 'kibun', 0, fs.existsSync(path.join(this.master, name)) ? saved() : '');
  }

  /** Opens the file, with this text if one is given, or replaces the text of one that is open. */
  async open(name, text = this.document(name).getText()) {
    if (this.documents.has(name)) return this.change(name, [{ text }]);
    this.documents.set(name, TextDocument.create(this.uri(name), 'kibun', 1, text));
    const textDocument = { uri: this.uri(name), languageId: 'kibun', version: 1, text };
    return this.connection.sendNotification(protocol.DidOpenTextDocumentNotification.type, { textDocument });
  }

  change(name, contentChanges) {
    const { uri, version } = TextDocument.update(this.documents.get(name), contentChanges, this.documents.get(name).version + 1);
    return this.connection.sendNotification(protocol.DidChangeTextDocumentNotification.type, { textDocument: { uri, version }, contentChanges });
  }

  close(name) {
    this.documents.delete(name);
    return this.connection.sendNotification(protocol.DidCloseTextDocumentNotification.type, { textDocument: { uri: this.uri(name) } });
  }

  async apply(workspaceEdit) {
    for (const [uri, edits] of Object.entries(workspaceEdit.changes)) {
      await this.open(this.nameOf(uri), TextDocument.applyEdits(this.document(this.nameOf(uri)), edits));
    }
  }

  ask(method, name, parameters = {}) {
    return this.connection.sendRequest(`textDocument/${method}`, { textDocument: { uri: this.uri(name) }, ...parameters });
  }

  /** Asks at the place in the file that `near` shows with a caret. */
  askAt(method, name, near, parameters = {}) {
    const document = this.document(name);
    const offset = document.getText().indexOf(near.replace('‸', ''));
    if (offset < 0) throw new Error(`${name} has no ${near}`);
    return this.ask(method, name, { position: document.positionAt(offset + near.indexOf('‸')), ...parameters });
  }

  /** Each has the text that it underlines. */
  async diagnostics(name) {
    await this.settle();
    const list = this.published.get(path.join(this.master, name))?.diagnostics ?? [];
    return list.map((each) => ({ ...each, text: this.document(name).getText(each.range) }));
  }

  /** `file:line:text`, with lines from 1. */
  place({ uri, range }) {
    return `${this.nameOf(uri)}:${range.start.line + 1}:${this.document(this.nameOf(uri)).getText(range)}`;
  }
}
