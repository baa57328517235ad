// The editor, with what stands above and below it.
import { useLayoutEffect, useRef } from 'preact/hooks';
import { ghost } from '../api';
import { active, isTable, openFile, save, saveAll, unsaved, view, type Doc } from '../editor/documents';
import { playAtCursor, problems } from '../editor/review';
import { Icon } from '../parts/icons';
import { lastName, t } from '../settings';
import { Files } from './files';
import { Table } from './table';

const MOST_PROBLEMS = 200;
const isUnder = (doc: Doc, folder: string) => doc.path.startsWith(ghost.value.prefix + folder);

function Heading({ doc }: { doc: Doc }) {
  const { charset, ending } = doc.base.value;
  const count = unsaved.value.length;
  return (
    <header class="row">
      <h2 class="clip" title={doc.path}>
        {lastName(doc.path)}
      </h2>
      <span class="muted grow clip">
        {charset} · {ending}
      </span>
      {doc.dirty.value && !doc.rival.value && (
        <button class="quiet" onClick={() => doc.takeFromDisk(doc.base.value)}>
          {t('変更を捨てる', 'Revert')}
        </button>
      )}
      {isTable(doc.path) && (
        <div class="segments">
          <button aria-pressed={doc.asTable.value} onClick={() => (doc.asTable.value = true)}>
            {t('表', 'Table')}
          </button>
          <button aria-pressed={!doc.asTable.value} onClick={() => (doc.asTable.value = false)}>
            {t('テキスト', 'Text')}
          </button>
        </div>
      )}
      {isUnder(doc, 'dict/') && /\.txt$/i.test(doc.path) && (
        <button title="Ctrl+Enter" onClick={() => playAtCursor(doc)}>
          <Icon name="play" />
          {t('再生', 'Play')}
        </button>
      )}
      <button class={count > 0 ? 'primary' : 'quiet'} title="Ctrl+S" aria-disabled={count === 0} onClick={saveAll}>
        {count === 0 && <Icon name="check" />}
        {count === 0
          ? t('保存済み', 'Saved')
          : count === 1
            ? t('保存', 'Save')
            : t(`${count} 個を保存`, `Save ${count} files`)}
      </button>
    </header>
  );
}

function Decision({ doc }: { doc: Doc }) {
  const rival = doc.rival.value;
  const unwritable = doc.unwritable.value;
  if (rival) {
    return (
      <div class="decision row" role="alert">
        <p class="grow">
          {rival.revision
            ? t('このファイルは、スタジオの外で書きかえられました。', 'This file was changed outside the studio.')
            : t('このファイルは、スタジオの外で消されました。', 'This file was removed outside the studio.')}
        </p>
        <button onClick={() => doc.takeFromDisk(rival)}>{t('外の変更に合わせる', 'Take that change')}</button>
        <button onClick={() => save(doc, { over: rival })}>{t('こちらで上書きする', 'Overwrite it with mine')}</button>
      </div>
    );
  }
  if (!unwritable || !doc.text.value.includes(unwritable.character)) return null;
  const { line, character } = unwritable;
  // A baseware goes by the charset line of its own files, and not by a byte order mark.
  const convertible = isUnder(doc, 'dict/') || isUnder(doc, 'tests/');
  return (
    <div class="decision row" role="alert">
      <p class="grow">
        {t(
          `${line} 行目の「${character}」は Shift_JIS にないので、保存していません。`,
          `Not saved: Shift_JIS has no “${character}” (line ${line}).`,
        )}
      </p>
      {convertible && (
        <button onClick={() => save(doc, { utf8: true })}>{t('UTF-8 で保存する', 'Save as UTF-8')}</button>
      )}
    </div>
  );
}

function Problems() {
  const order = ['error', 'warning', 'info'];
  const all = [...problems.value].sort((a, b) => order.indexOf(a.severity) - order.indexOf(b.severity));
  if (all.length === 0)
    return (
      <footer class="problems fine">
        <Icon name="check" />
        {t('問題はありません', 'No problems')}
      </footer>
    );
  return (
    <footer class="problems" aria-label={t('問題', 'Problems')}>
      {all.slice(0, MOST_PROBLEMS).map(({ path, line, severity, message }) => (
        <button class="quiet" onClick={() => openFile(path, line)}>
          <span class={`tag ${severity}`}>
            {{ error: t('エラー', 'error'), warning: t('警告', 'warning'), info: t('助言', 'note') }[severity]}
          </span>
          <span class="grow">{message}</span>
          <span class="muted">
            {lastName(path)}:{line}
          </span>
        </button>
      ))}
    </footer>
  );
}

export function Write() {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => host.current?.append(view.dom), []);
  const doc = active.value;
  return (
    <>
      <Files />
      <div class="paper">
        {doc && <Heading doc={doc} />}
        {doc && <Decision doc={doc} />}
        <div class="text" ref={host} hidden={!doc || doc.asTable.value} />
        {doc?.asTable.value && <Table key={doc.path} doc={doc} />}
        <Problems />
      </div>
    </>
  );
}
