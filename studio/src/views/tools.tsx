// Tests, the simulation and the .nar.
import { useRef, useState } from 'preact/hooks';
import { call, fetchBytes, ghost, type Packed, type Recorded, type TestResult } from '../api';
import { loadFile, openFile, save, saveAll, sendDrafts, unsaved } from '../editor/documents';
import { Card } from '../parts/card';
import { Form } from '../parts/dialog';
import { Icon } from '../parts/icons';
import { Linked } from '../parts/linked';
import { lastName, t } from '../settings';

/** A tool's last result, and whether it is at work. */
function useTool<Result>() {
  const [result, setResult] = useState<Result>();
  const [busy, setBusy] = useState(false);
  const run = async (work: () => Promise<Result | undefined>) => {
    if (busy) return;
    setBusy(true);
    setResult(undefined);
    setResult(
      await sendDrafts()
        .then(work)
        .finally(() => setBusy(false)),
    );
  };
  return { result, busy, run };
}

async function record(name = '') {
  const recorded = await call('record', { name });
  const doc = await loadFile(`${ghost.value.prefix}tests/studio.txt`);
  const old = doc.text.value;
  doc.change({
    changes: { from: old.length, insert: (old ? (old.endsWith('\n') ? '\n' : '\n\n') : '') + recorded.text },
  });
  const line = doc.state.value.doc.lineAt(doc.text.value.length - recorded.text.length).number;
  return (await save(doc)) ? { ...recorded, line } : undefined;
}

function Recorder() {
  const { result, busy, run } = useTool<Recorded & { line: number }>();
  return (
    <Card icon="talk" title={t('会話をテストにする', 'Keep this conversation as a test')}>
      <p class="muted">
        {t(
          '起動してからのやりとりを書きとめます。辞書を直して返事が変わったら、テストが知らせます。',
          'It writes down what was said since the boot. If an edit changes a reply, the test tells you.',
        )}
      </p>
      <Form class="row" onSubmit={({ name }) => run(() => record(name))}>
        <input
          class="grow"
          name="name"
          required
          placeholder={t('テストの名前', 'Name of the test')}
          aria-label={t('テストの名前', 'Name of the test')}
        />
        <button aria-busy={busy}>{t('テストにする', 'Keep it')}</button>
      </Form>
      <div role="status" class="stack">
        {result && (
          <p>
            <Linked
              text={t(
                `返事 ${result.replies} 個を tests/studio.txt:${result.line} に書きました。`,
                `${result.replies} replies are in tests/studio.txt:${result.line}.`,
              )}
            />
          </p>
        )}
        {!!result?.differing && (
          <p class="caution">
            {t(
              `テストは初対面から始まり、ひとりごとや再生を繰り返しません。そのため ${result.differing} 個の返事は、ここでの返事と違います。読んで確かめてください。`,
              `A test starts afresh, and repeats no idle talk or played block. So ${result.differing} of its replies differ from those here: read them over.`,
            )}
          </p>
        )}
        {!!result?.leftOut && (
          <p class="caution">
            {t(
              `最後の ${result.leftOut} 手順は繰り返せなかったので、省きました。`,
              `The last ${result.leftOut} step(s) could not be repeated, and are left out.`,
            )}
          </p>
        )}
      </div>
    </Card>
  );
}

function Tests() {
  const { result, busy, run } = useTool<TestResult[]>();
  const failed = result?.filter(({ failure }) => failure) ?? [];
  const passed = result?.filter(({ failure }) => !failure) ?? [];
  return (
    <Card
      icon="check"
      title={t('テスト', 'Tests')}
      aside={
        <button aria-busy={busy} onClick={() => run(() => call('test'))}>
          {t('実行する', 'Run them')}
        </button>
      }
    >
      <p role="status" class={result ? '' : 'muted'}>
        {result
          ? t(`成功 ${passed.length}、失敗 ${failed.length}`, `${passed.length} passed, ${failed.length} failed`)
          : t(
              'tests フォルダのテストを、いま書いてある辞書で試します。',
              'Tries those in the tests folder on the text as it stands.',
            )}
      </p>
      <ul class="results">
        {[...failed, ...passed].map(({ name, path, line, failure }) => (
          <li class={failure ? 'failed' : 'passed'}>
            <button class="quiet" onClick={() => openFile(path, line)}>
              <Icon name={failure ? 'close' : 'check'} />
              <span class="grow clip">{name}</span>
              <span class="muted">
                {lastName(path)}:{line}
              </span>
            </button>
            {failure && (
              <pre>
                {failure.message}
                {failure.diff.map((each) => (
                  <div class={{ '-': 'missing', '+': 'extra' }[each.charAt(0)]}>{each}</div>
                ))}
              </pre>
            )}
          </li>
        ))}
      </ul>
    </Card>
  );
}

async function pack() {
  if (!(await saveAll())) return undefined;
  const packed = await call('pack');
  if (packed.bytes > 0) {
    const href = URL.createObjectURL(await fetchBytes('archive'));
    Object.assign(document.createElement('a'), { href, download: packed.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  }
  return packed;
}

function Packer() {
  const { result, busy, run } = useTool<Packed>();
  const label = unsaved.value.length > 0 ? t('保存して作る', 'Save and pack') : t('.nar を作る', 'Pack');
  const megabytes = ((result?.bytes ?? 0) / 1e6).toFixed(1);
  return (
    <Card
      icon="box"
      title={t('配布する', 'Pack the .nar')}
      aside={
        <button aria-busy={busy} onClick={() => run(pack)}>
          {label}
        </button>
      }
    >
      <p role="status" class={result ? '' : 'muted'}>
        {!result
          ? t(
              '確かめてから、あなたのセーブを除いてまとめます。',
              'Checks the ghost, and packs it without your own save.',
            )
          : result.bytes === 0
            ? t('エラーがあるので、作りませんでした。', 'Not packed, because of the errors.')
            : t(
                `${result.name}（${result.files} ファイル、${megabytes} MB）を、ブラウザがダウンロードします。`,
                `${result.name} (${result.files} files, ${megabytes} MB) is in your browser’s downloads.`,
              )}
      </p>
      {result?.findings.map(({ severity, text }) => (
        <p class={severity === 'error' ? 'mistake' : 'caution'}>
          <Linked text={text} />
        </p>
      ))}
    </Card>
  );
}

function Simulator() {
  const { result, busy, run } = useTool<boolean>();
  const [progress, setProgress] = useState(0);
  const stopped = useRef(false);
  const simulate = async (days: number, manner = '') => {
    stopped.current = false;
    setProgress(0);
    await call('simulate', { days, manner });
    for (let day = 1; !stopped.current; day++) {
      if (await call('day')) return true;
      setProgress(day / days);
    }
    return false;
  };
  const manners = {
    mixed: t('気まぐれ', 'Mixed'),
    kind: t('やさしい', 'Kind'),
    rough: t('乱暴', 'Rough'),
    quiet: t('無口', 'Quiet'),
  };
  return (
    <Card wide icon="chart" title={t('ひと月を早送りする', 'Simulate a month')}>
      <Form class="row bottom" onSubmit={({ days, manner }) => run(() => simulate(Number(days), manner))}>
        <p class="muted grow">
          {t(
            '架空のユーザーと暮らして、気分と話題の動きや、出なかったトークを調べます。',
            'It lives with an imaginary user, and shows how mood and topics move and which talks never come.',
          )}
        </p>
        <label>
          {t('日数', 'Days')}
          <input type="number" name="days" defaultValue={30} min={1} max={3660} required />
        </label>
        <label>
          {t('ユーザー', 'User')}
          <select name="manner">
            {Object.entries(manners).map(([value, name]) => (
              <option value={value}>{name}</option>
            ))}
          </select>
        </label>
        <button aria-busy={busy}>{t('早送りする', 'Simulate')}</button>
      </Form>
      {busy && (
        <div class="row">
          <progress class="grow" value={progress} />
          <button onClick={() => (stopped.current = true)}>{t('やめる', 'Stop')}</button>
        </div>
      )}
      {result && (
        <iframe
          src="life.html"
          sandbox=""
          title={t('シミュレーションの結果', 'The simulated life')}
          onLoad={(event) => event.currentTarget.scrollIntoView({ block: 'nearest' })}
        />
      )}
    </Card>
  );
}

export function Tools() {
  return (
    <div class="cards">
      <div class="stack">
        <Recorder />
        <Packer />
      </div>
      <Tests />
      <Simulator />
    </div>
  );
}
