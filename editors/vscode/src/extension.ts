// Starts `kibun lsp` once a ghost is open. All that knows the language is in that program.
import * as vscode from 'vscode';
import { LanguageClient, RevealOutputChannelOn } from 'vscode-languageclient/node';
import { runCommand } from './commands';
import { ghostAt, ghostFile } from './ghosts';
import { askForProgram, chooseProgram, language, program, tr } from './settings';

let client: LanguageClient | undefined;
let wanted = false;
/** Starts and stops take turns. */
let turns = Promise.resolve();

/** A surface is far larger than a hover. This way of giving a size is VS Code's own, so the server leaves it out. */
function shrinkPictures<T>(content: T): T {
  if (content instanceof vscode.MarkdownString) content.value = content.value.replace(/(?<!\\)(!\[\]\(file:[^)]*)\)/g, '$1|height=160)');
  return content;
}

function makeClient(command: string, outputChannel: vscode.OutputChannel, watcher: vscode.FileSystemWatcher): LanguageClient {
  const languages = ['kibun', 'kibun-test', 'kibun-eliza'];
  const patterns = ['**/kibun.ini', '**/dict/**/*.{csv,tsv,json,CSV,TSV,JSON}'];
  const isOurs = (document: vscode.TextDocument) => languages.includes(document.languageId) || ghostFile(document.uri.fsPath);
  return new LanguageClient('kibun', 'Kibun', { command, args: ['lsp', '--lang', language()] }, {
    documentSelector: [
      ...languages.flatMap((id) => ['file', 'untitled'].map((scheme) => ({ scheme, language: id }))),
      ...patterns.map((pattern) => ({ scheme: 'file', pattern })),
    ],
    outputChannel,
    revealOutputChannelOn: RevealOutputChannelOn.Never,
    synchronize: { fileEvents: watcher },
    middleware: {
      didOpen: async (document, next) => (isOurs(document) ? next(document) : undefined),
      didChange: async (event, next) => (isOurs(event.document) ? next(event) : undefined),
      provideHover: async (document, position, token, next) => {
        const hover = await next(document, position, token);
        hover?.contents.forEach(shrinkPictures);
        return hover;
      },
      resolveCompletionItem: async (item, token, next) => {
        const resolved = await next(item, token);
        shrinkPictures(resolved?.documentation);
        return resolved;
      },
    },
  });
}

export async function deactivate(): Promise<void> {
  await client?.dispose().catch(() => undefined);
  client = undefined;
}

export function activate(context: vscode.ExtensionContext): void {
  const output = vscode.window.createOutputChannel('Kibun');
  const log = vscode.window.createOutputChannel('Kibun LSP');
  const watcher = vscode.workspace.createFileSystemWatcher('**/*.{txt,csv,tsv,eliza,json,png,lexicon,ini}');

  const restart = async () => {
    await deactivate();
    const command = program();
    if (!command) return void askForProgram();
    client = makeClient(command, log, watcher);
    await client.start().catch(() => void askForProgram(tr('選ばれた kibun.exe は、古いか、動きません。', 'That kibun.exe is too old, or does not run.')));
  };
  const want = () => {
    if (!wanted) turns = turns.then(restart);
    wanted = true;
  };
  const notice = (document: vscode.TextDocument) => {
    const file = document.uri.scheme === 'file' ? ghostFile(document.uri.fsPath) : undefined;
    if (file?.language && document.languageId === 'plaintext') void vscode.languages.setTextDocumentLanguage(document, file.language);
    if (file || document.languageId.startsWith('kibun')) want();
  };

  context.subscriptions.push(
    output,
    log,
    watcher,
    ...(['check', 'test', 'chat'] as const).map((name) => vscode.commands.registerCommand(`kibun.${name}`, () => runCommand(name, output))),
    vscode.commands.registerCommand('kibun.choose', chooseProgram),
    vscode.workspace.onDidOpenTextDocument(notice),
    vscode.workspace.onDidChangeConfiguration((change) => {
      if (wanted && change.affectsConfiguration('kibun')) turns = turns.then(restart);
    }),
  );
  vscode.workspace.textDocuments.forEach(notice);
  if (vscode.workspace.workspaceFolders?.some((folder) => ghostAt(folder.uri.fsPath))) want();
}
