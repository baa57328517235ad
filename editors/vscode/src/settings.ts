// Which program is run, and in which language it and the extension speak.
import { statSync } from 'node:fs';
import path from 'node:path';
import * as vscode from 'vscode';

const settings = () => vscode.workspace.getConfiguration('kibun');

export function language(): 'ja' | 'en' {
  const chosen = settings().get<string>('language', 'auto');
  return (chosen === 'auto' ? vscode.env.language : chosen).startsWith('ja') ? 'ja' : 'en';
}

export const tr = (ja: string, en: string) => (language() === 'ja' ? ja : en);

function isFile(file: string): boolean {
  try {
    return path.isAbsolute(file) && statSync(file).isFile();
  } catch {
    return false;
  }
}

/** Always a full path, since Windows would look for a bare name in the ghost's own folder first. */
export function program(): string | undefined {
  // Explorer's "Copy as path" adds quotes.
  const chosen = settings().get<string>('path', '').trim().replace(/^"(.*)"$/, '$1');
  const folders = chosen ? [chosen] : (process.env.PATH ?? '').split(path.delimiter);
  const name = process.platform === 'win32' ? 'kibun.exe' : 'kibun';
  return [chosen, ...folders.map((folder) => path.join(folder, name))].find(isFile);
}

export async function chooseProgram(): Promise<void> {
  const filters = process.platform === 'win32' ? { 'kibun.exe': ['exe'] } : undefined;
  const [file] = (await vscode.window.showOpenDialog({ title: tr('kibun.exe を選ぶ', 'Choose kibun.exe'), filters })) ?? [];
  if (file) await settings().update('path', file.fsPath, vscode.ConfigurationTarget.Global);
}

export async function askForProgram(why = tr('kibun.exe が見つかりません。', 'kibun.exe was not found.')): Promise<void> {
  const where = tr('この拡張機能と同じ zip に入っています。', ' It came in the same zip as this extension.');
  if (await vscode.window.showWarningMessage(why + where, tr('kibun.exe を選ぶ…', 'Choose kibun.exe…'))) await chooseProgram();
}
