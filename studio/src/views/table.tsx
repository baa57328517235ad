// A word table as a grid. It edits the same text as the editor, so undo, drafts and saving are shared.
import { redo, undo } from '@codemirror/commands';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { sought, view, type Doc } from '../editor/documents';
import { problems } from '../editor/review';
import { pastedCells, putCells, readSheet, type Row, type Sheet } from '../editor/sheet';
import { Icon, IconButton } from '../parts/icons';
import { t } from '../settings';

const PAGE = 100;

const folded = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));

function focusCell(row: Element | null | undefined, column: number) {
  row?.querySelectorAll('textarea')[column]?.focus();
}

function onCellKey(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }, column: number) {
  if (event.isComposing) return;
  const row = event.currentTarget.closest('tr');
  const command = event.ctrlKey || event.metaKey;
  if (command && event.code === 'KeyZ') (event.shiftKey ? redo : undo)(view);
  else if (command && event.code === 'KeyY') redo(view);
  else if (event.key === 'ArrowUp') focusCell(row?.previousElementSibling, column);
  else if (event.key === 'ArrowDown' || event.key === 'Enter') focusCell(row?.nextElementSibling, column);
  else return;
  event.preventDefault();
}

/** `rows` begins with this one, and goes on with those that a pasted block would cover. */
function TableRow({ doc, sheet, row, rows }: { doc: Doc; sheet: Sheet; row: Row; rows: () => Row[] }) {
  const put = (column: number, block: string[][]) =>
    doc.change({ changes: putCells(sheet, doc.text.value, rows(), column, block) });
  const paste = (event: ClipboardEvent, column: number) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (!/[\t\n]/.test(text)) return;
    event.preventDefault();
    put(column, pastedCells(text));
  };
  const problem = problems.value.find(({ path, line }) => path === doc.path && line === row.line);
  return (
    <tr class={problem?.severity} title={problem?.message} data-line={row.line}>
      <th scope="row">{row.line}</th>
      {row.comment ? (
        <td class="remark" colSpan={sheet.header.length}>
          {row.cells.join(' ')}
        </td>
      ) : (
        sheet.header.map((name, column) => (
          <td data-text={row.cells[column]}>
            <textarea
              rows={1}
              cols={4}
              spellcheck={false}
              aria-label={`${name} ${row.line}`}
              value={row.cells[column] ?? ''}
              onInput={(event) => put(column, [[event.currentTarget.value]])}
              onKeyDown={(event) => onCellKey(event, column)}
              onPaste={(event) => paste(event, column)}
            />
          </td>
        ))
      )}
      <td class="remove">
        <IconButton
          icon="close"
          label={t(`${row.line} 行目を消す`, `Remove row ${row.line}`)}
          onClick={() => doc.change({ changes: { from: row.from - 1, to: row.to } })}
        />
      </td>
    </tr>
  );
}

function Pager({ page, pages, onTurn }: { page: number; pages: number; onTurn: (page: number) => void }) {
  return (
    <select
      aria-label={t('ページ', 'Page')}
      value={page}
      onChange={(event) => onTurn(Number(event.currentTarget.value))}
    >
      {Array.from({ length: pages }, (_, each) => (
        <option value={each}>
          {each + 1} / {pages}
        </option>
      ))}
    </select>
  );
}

export function Table({ doc }: { doc: Doc }) {
  const text = doc.text.value;
  const sheet = useMemo(() => readSheet(text), [text]);
  const [filter, setFilter] = useState('');
  const [page, setPage] = useState(0);
  const body = useRef<HTMLTableSectionElement>(null);
  // Not again at each key, or a row would vanish while it is being changed.
  const matching = useMemo(
    () =>
      [...sheet.rows.keys()].filter(
        (index) => !filter || folded(sheet.rows[index]?.cells.join('\t') ?? '').includes(folded(filter)),
      ),
    [filter, sheet.rows.length],
  );
  const rows = matching.flatMap((index) => sheet.rows[index] ?? []);
  const pages = Math.max(Math.ceil(rows.length / PAGE), 1);
  const first = Math.min(page, pages - 1) * PAGE;

  useLayoutEffect(() => {
    const index = sheet.rows.findIndex(({ line }) => line >= (sought.value?.line ?? Infinity));
    if (index < 0) return;
    setFilter('');
    setPage(Math.floor(index / PAGE));
    requestAnimationFrame(() => focusCell(body.current?.children[index % PAGE], 0));
  }, [sought.value]);
  const addRow = () => {
    doc.change({ changes: putCells(sheet, text, [], 0, [['']]) });
    sought.value = { line: view.state.doc.lines - 1 };
  };

  return (
    <div class="sheet">
      <div class="row">
        <input
          type="search"
          value={filter}
          placeholder={t('絞りこむ', 'Filter')}
          aria-label={t('絞りこむ', 'Filter')}
          onInput={(event) => setFilter(event.currentTarget.value)}
        />
        <span class="muted grow">{t(`${rows.length} 行`, `${rows.length} row(s)`)}</span>
        {pages > 1 && <Pager page={first / PAGE} pages={pages} onTurn={setPage} />}
        <button onClick={addRow} disabled={sheet.header.length === 0}>
          <Icon name="plus" />
          {t('行を足す', 'Add a row')}
        </button>
      </div>
      <div class="scroll">
        <table>
          <thead>
            <tr>
              <td />
              {sheet.header.map((name) => (
                <th scope="col">{name}</th>
              ))}
              <td />
            </tr>
          </thead>
          <tbody ref={body}>
            {rows.slice(first, first + PAGE).map((row, index) => (
              <TableRow
                doc={doc}
                sheet={sheet}
                row={row}
                rows={() => rows.slice(first + index).filter(({ comment }) => !comment)}
              />
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}
