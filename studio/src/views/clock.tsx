// The ghost's clock, and beginning again.
import { useState } from 'preact/hooks';
import { act, clockRuns, mind, setup } from '../live';
import { Form, Popover, closePopover } from '../parts/dialog';
import { Icon, IconButton } from '../parts/icons';
import { dayAndTime, showTime, t } from '../settings';

function ClockPanel() {
  const [busy, setBusy] = useState(false);
  const [typed, setTyped] = useState<string>();
  const run = (doing: Promise<unknown>) => {
    setBusy(true);
    return doing.finally(() => setBusy(false)).then(() => setTyped(undefined));
  };
  const spans = [
    [60, t('1分', '1 min')],
    [600, t('10分', '10 min')],
    [3600, t('1時間', '1 hour')],
    [86400, t('1日', '1 day')],
  ] as const;
  const now = new Date((mind.value?.now ?? 0) * 1000).toISOString().slice(0, 16);
  return (
    <Form
      onSubmit={({ time = '', how }) =>
        run(act(how === 'restart' ? 'restart' : 'clock', { time: time.replace('T', ' ') }))
      }
    >
      <h2>{t('時計を合わせる', 'Set the clock')}</h2>
      <input
        type="datetime-local"
        name="time"
        value={typed ?? now}
        max="9999-12-31T23:59"
        required
        aria-label={t('日時', 'Date and time')}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <div class="row">
        <button class="primary">{t('合わせる', 'Set')}</button>
        <button name="how" value="restart">
          {t('終了して、この日時に起動する', 'Close, and boot then')}
        </button>
      </div>
      <h2>{t('時間を進める', 'Let time pass')}</h2>
      <div class="row" aria-busy={busy}>
        {spans.map(([seconds, name]) => (
          <button type="button" class="grow" onClick={() => busy || run(act('wait', { seconds }))}>
            +{name}
          </button>
        ))}
      </div>
    </Form>
  );
}

export function Clock() {
  const shown = mind.value ? showTime(mind.value.now, { ...dayAndTime, weekday: 'short', second: '2-digit' }) : '';
  return (
    <div class="clock">
      <Popover
        class="quiet"
        label={t('時計', 'Clock')}
        face={
          <>
            <Icon name="clock" />
            <time class="figure">{shown}</time>
          </>
        }
      >
        <ClockPanel />
      </Popover>
      <IconButton
        icon={clockRuns.value ? 'pause' : 'play'}
        label={clockRuns.value ? t('時計を止める', 'Stop the clock') : t('時計を動かす', 'Start the clock')}
        onClick={() => (clockRuns.value = !clockRuns.value)}
      />
    </div>
  );
}

export function StartOver() {
  const ways = [
    [
      'none',
      t('初対面から', 'As a first meeting'),
      t('本物のセーブは、読みも書きもしません。', 'The real save is neither read nor written.'),
    ],
    [
      'copy',
      t('本物のセーブの続きから', 'From the real save'),
      t('読むだけで、書きこみません。', 'It is read, and never written.'),
    ],
    [
      'real',
      t('本物のセーブを使う', 'With the real save'),
      t('ここで起きたことを、var に書きこみます。', 'What happens here is written to var.'),
    ],
  ];
  const { saving, reachesOut } = setup.value;
  const face = saving === 'real' ? t('セーブに書きこみ中', 'Writing the save') : t('やり直す', 'Start over');
  return (
    <Popover
      class={saving === 'real' ? 'warning' : 'quiet'}
      label={face}
      face={
        <>
          <Icon name="again" />
          <span class="roomy">{face}</span>
        </>
      }
    >
      <Form
        onSubmit={(fields, form) => {
          closePopover(form);
          return act('begin', { saving: fields.saving, reachesOut: 'reachesOut' in fields });
        }}
      >
        <h2>{t('はじめからやり直す', 'Start over')}</h2>
        {ways.map(([value, name, meaning]) => (
          <label class="option">
            <input type="radio" name="saving" value={value} defaultChecked={value === saving} />
            <span>
              {name}
              <small>{meaning}</small>
            </span>
          </label>
        ))}
        <label class="option">
          <input type="checkbox" name="reachesOut" defaultChecked={reachesOut} />
          <span>
            {t('SAORI、ベースの SHIORI、言語モデルも動かす', 'Run its SAORI, base SHIORI and voice')}
            <small>
              {t(
                'ゴーストの中のプログラムが動き、セーブや通信をすることがあります。',
                'Programs in the ghost then run, and may save or use the network.',
              )}
            </small>
          </span>
        </label>
        <button class="primary">{t('起動する', 'Boot')}</button>
      </Form>
    </Popover>
  );
}
