// Between the language server's places and the editor's. Both count UTF-16 units.
import type { Text } from '@codemirror/state';
import type { Position, Range, WorkspaceEdit } from 'vscode-languageserver-types';
import { call, ghost } from '../api';
import { loadFile, sendDrafts, type Doc } from './documents';

export function offsetOf(text: Text, { line, character }: Position): number {
  if (line >= text.lines) return text.length;
  const { from, to } = text.line(line + 1);
  return Math.min(from + character, to);
}

export const spanOf = (text: Text, range: Range) => ({
  from: offsetOf(text, range.start),
  to: offsetOf(text, range.end),
});

export function positionOf(text: Text, offset: number): Position {
  const line = text.lineAt(offset);
  return { line: line.number - 1, character: offset - line.from };
}

export const pathOf = (uri: string) => decodeURIComponent(uri).slice(decodeURIComponent(ghost.value.uri).length + 1);

export async function ask<Result>(doc: Doc, question: string, parameters: object): Promise<Result | null> {
  await sendDrafts();
  return (await call('advice', { path: doc.path, question, parameters })) as Result | null;
}

export function askAt<Result>(doc: Doc, question: string, offset: number, more: object = {}) {
  return ask<Result>(doc, question, { position: positionOf(doc.state.peek().doc, offset), ...more });
}

/** Into the editor, not onto the disk. Gives the number of files. */
export async function applyEdit(edit: WorkspaceEdit): Promise<number> {
  const changes = Object.entries(edit.changes ?? {});
  const loaded = await Promise.all(changes.map(async ([uri, edits]) => ({ doc: await loadFile(pathOf(uri)), edits })));
  for (const { doc, edits } of loaded) {
    const text = doc.state.peek().doc;
    doc.change({ changes: edits.map(({ range, newText }) => ({ ...spanOf(text, range), insert: newText })) });
  }
  return changes.length;
}
