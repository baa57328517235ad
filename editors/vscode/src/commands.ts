// Check, test and chat. The program is run without a shell, so no folder's name can be taken for a command.
import { spawn } from 'node:child_process';
import * as vscode from 'vscode';
import { ghostAt, ghostFile } from './ghosts';
import { askForProgram, language, program, tr } from './settings';

async function chooseGhost(): Promise<string | undefined> {
  const editors = [vscode.window.activeTextEditor, ...vscode.window.visibleTextEditors];
  const edited = editors.map((editor) => editor && ghostFile(editor.document.uri.fsPath)).find(Boolean);
  if (edited) return edited.folder;
  const ghosts = (vscode.workspace.workspaceFolders ?? []).flatMap((folder) => ghostAt(folder.uri.fsPath) ?? []);
  if (ghosts.length > 1) return vscode.window.showQuickPick(ghosts);
  if (ghosts.length === 0) void vscode.window.showWarningMessage(tr('先に、ゴーストの辞書を開いてください。', "Open one of the ghost's dictionaries first."));
  return ghosts[0];
}

export async function runCommand(command: 'check' | 'test' | 'chat', output: vscode.OutputChannel): Promise<void> {
  // These two load the ghost's SAORI modules.
  if (command !== 'check' && !vscode.workspace.isTrusted) return;
  const path = program();
  if (!path) return askForProgram();
  const ghost = await chooseGhost();
  if (!ghost) return;
  for (const document of vscode.workspace.textDocuments) {
    if (document.isDirty && ghostFile(document.uri.fsPath)?.folder === ghost) await document.save();
  }
  const words = [command, ghost, '--lang', language()];
  if (command === 'chat') return vscode.window.createTerminal({ name: 'Kibun', shellPath: path, shellArgs: words, isTransient: true }).show();

  output.clear();
  output.show(true);
  const child = spawn(path, words, { stdio: ['ignore', 'pipe', 'pipe'], windowsHide: true });
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', (text: string) => output.append(text));
  child.on('error', (error) => output.appendLine(error.message));
  await new Promise((resolve) => child.on('close', resolve));
}
