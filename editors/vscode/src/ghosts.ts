// Which files are a Kibun ghost's. Other SHIORIs keep .txt files too, and so does everyone else.
import { existsSync } from 'node:fs';
import path from 'node:path';

/** A ghost may have no kibun.ini, and is then known by its DLL. */
function isKibunFolder(folder: string): boolean {
  const has = (name: string) => existsSync(path.join(folder, name));
  return has('kibun.ini') || (has('dict') && has('descript.txt') && (has('shiori.dll') || has('libkibun.so')));
}

export interface GhostFile {
  /** The folder that holds kibun.ini and dict/. */
  folder: string;
  /** Nothing for a table or kibun.ini, which keep the language that VS Code gives them. */
  language?: 'kibun' | 'kibun-test';
}

export function ghostFile(file: string): GhostFile | undefined {
  const text = path.extname(file).toLowerCase() === '.txt';
  for (let inner = file, folder = path.dirname(file); folder !== inner; inner = folder, folder = path.dirname(folder)) {
    const name = path.basename(inner).toLowerCase();
    if (!['dict', 'tests', 'kibun.ini'].includes(name) || !isKibunFolder(folder)) continue;
    return text ? { folder, language: name === 'dict' ? 'kibun' : 'kibun-test' } : { folder };
  }
  return undefined;
}

/** The ghost that a folder of the workspace is, or is in. */
export function ghostAt(root: string): string | undefined {
  const masters = ['.', 'master', 'ghost/master'].flatMap((inside) => [path.join(root, inside, 'kibun-files'), path.join(root, inside)]);
  return masters.find(isKibunFolder) ?? ghostFile(root)?.folder;
}
