// A CSV or TSV file as rows that know where they stand in the text, so that an edit rewrites its own row and no other.
import type { ChangeSpec } from '@codemirror/state';
import Papa from 'papaparse';

export interface Row {
  cells: string[];
  from: number;
  /** Before its line break. */
  to: number;
  line: number;
  comment: boolean;
}
export interface Sheet {
  delimiter: string;
  header: string[];
  /** Those under the header that are not blank lines. */
  rows: Row[];
}

const isComment = (text: string) => /^\s*"?[/／]{2}/.test(text);

export function readSheet(text: string): Sheet {
  const named = /^(?:.*[,;\t])?[ "]*(?:word|単語)[ "]*(?:[,;\t].*)?$/im.exec(text);
  const first = named ?? [...text.matchAll(/^.*\S.*$/gm)].find(([line]) => !isComment(line));
  const delimiter = /[,;\t]/.exec(first?.[0] ?? '')?.[0] ?? ',';
  const rows: Row[] = [];
  const start = first?.index ?? text.length;
  let from = start;
  let line = text.slice(0, start).split('\n').length;
  Papa.parse<string[]>(text.slice(start), {
    delimiter,
    newline: '\n',
    step({ data, meta }) {
      const source = text.slice(from, start + meta.cursor).replace(/\n$/, '');
      if (source.trim()) rows.push({ cells: data, from, to: from + source.length, line, comment: isComment(source) });
      line += source.split('\n').length;
      from = start + meta.cursor;
    },
  });
  return { delimiter, header: rows.shift()?.cells ?? [], rows };
}

function writeRow(sheet: Sheet, cells: string[]): string {
  const all = Array.from({ length: Math.max(cells.length, sheet.header.length) }, (_, column) => cells[column] ?? '');
  // A blank line would be no row.
  return Papa.unparse([all], { delimiter: sheet.delimiter, newline: '\n' }) || '""';
}

/** Puts a block of cells at that column of these rows, and adds rows at the end of the text for those left over. */
export function putCells(sheet: Sheet, text: string, rows: Row[], column: number, block: string[][]): ChangeSpec {
  const changes = [];
  let added = '';
  for (const [index, values] of block.entries()) {
    const row = rows[index];
    const cells = [...(row?.cells ?? [])];
    values.forEach((value, offset) => (cells[column + offset] = value));
    if (row) changes.push({ from: row.from, to: row.to, insert: writeRow(sheet, cells) });
    else added += `${writeRow(sheet, cells)}\n`;
  }
  return added ? [...changes, { from: text.length, insert: (text.endsWith('\n') ? '' : '\n') + added }] : changes;
}

/** The cells that a spreadsheet has put on the clipboard. */
export function pastedCells(text: string): string[][] {
  return Papa.parse<string[]>(text.replace(/\r?\n$/, ''), { delimiter: '\t' }).data;
}
