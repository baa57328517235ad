// The ghost's state as it is now, all of which can be changed by hand.
import type { Mind } from '../api';
import { act, mind } from '../live';
import { currentView } from '../navigation';
import { Card } from '../parts/card';
import { Form } from '../parts/dialog';
import { Field, Slider } from '../parts/fields';
import { IconButton } from '../parts/icons';
import { dayAndTime, showTime, signed, t } from '../settings';

type Props = { of: Mind };
const assign = (name: string) => (value: string | number) => act('assign', { name, value: String(value) });

/** A step to each reply, as in the simulation's plots, since the clock may jump by days. */
function MoodPlot({ of: { moods, most } }: Props) {
  const [width, height, left] = [800, 130, 34];
  const reach = Math.min(
    Math.ceil(Math.max(...moods.map(([, mood]) => Math.abs(mood)), 1) / 10) * 10,
    Math.max(most, 1),
  );
  const x = (index: number) => left + ((width - left - 8) * index) / Math.max(moods.length - 1, 1);
  const y = (mood: number) => 8 + ((height - 28) * (reach - mood)) / (2 * reach);
  const points = moods.map(([, mood], index) => `${x(index)},${y(mood)}`).join(' ');
  const last = moods.length - 1;
  return (
    <svg
      class="plot"
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={t('気分の移りかわり', 'Mood over time')}
    >
      {[reach, 0, -reach].map((mood) => (
        <>
          <line x1={left} x2={width} y1={y(mood)} y2={y(mood)} />
          <text x={left - 6} y={y(mood) + 4} text-anchor="end">
            {signed(mood)}
          </text>
        </>
      ))}
      <polygon points={`${x(0)},${y(0)} ${points} ${x(last)},${y(0)}`} />
      <polyline points={points} />
      {moods.map(([time, mood], index) => (
        <circle cx={x(index)} cy={y(mood)} r={index === last ? 4.5 : 2.5} opacity={index === last || last < 60 ? 1 : 0}>
          <title>
            {showTime(time, dayAndTime)} {signed(mood)}
          </title>
        </circle>
      ))}
      <text x={left} y={height - 3}>
        {showTime(moods[0]?.[0] ?? 0, dayAndTime)}
      </text>
      <text x={width} y={height - 3} text-anchor="end">
        {showTime(moods[last]?.[0] ?? 0, dayAndTime)}
      </text>
    </svg>
  );
}

function Topics({ of: { topic, topics, bored } }: Props) {
  return (
    <Card title={t('話題', 'Topics')} aside={bored && <span class="tag warning">{t('飽きている', 'bored')}</span>}>
      <Field label={t('いまの話題', 'The topic now')} value={topic} onCommit={assign('topic')} />
      <p class="tags">
        {[...topics].reverse().map((title) => (
          <span class="tag">{title}</span>
        ))}
      </p>
      <p class="muted">{t('最近の言葉のタイトルです。新しい順。', 'The titles of its latest words, newest first.')}</p>
    </Card>
  );
}

function Variables({ of: { username, days, variables } }: Props) {
  const all = [{ name: 'username', value: username }, { name: 'day_count', value: String(days) }, ...variables];
  return (
    <Card title={t('変数', 'Variables')}>
      <dl class="pairs">
        {all.map(({ name, value }) => (
          <div key={name}>
            <dt class="clip" title={name}>
              {name}
            </dt>
            <dd>
              <Field label={name} value={value} onCommit={assign(name)} />
            </dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}

function Facts({ of: { facts } }: Props) {
  return (
    <Card title={t('覚えていること', 'Facts')}>
      <dl class="pairs">
        {facts.map(({ key, value, planned }) => (
          <div key={key}>
            <dt class="clip" title={key}>
              {key}
            </dt>
            <dd class="row">
              <Field label={key} value={value} onCommit={(typed) => act('remember', { key, value: typed })} />
              {planned && <span class="tag">{planned}</span>}
              <IconButton
                icon="close"
                label={t(`「${key}」を忘れる`, `Forget ${key}`)}
                onClick={() => act('forget', { key })}
              />
            </dd>
          </div>
        ))}
      </dl>
      <Form class="row" onSubmit={(fields, form) => act('remember', fields).then(() => form.reset())}>
        <input class="grow" name="key" required placeholder={t('項目', 'Key')} aria-label={t('項目', 'Key')} />
        <input class="grow" name="value" required placeholder={t('内容', 'Value')} aria-label={t('内容', 'Value')} />
        <button>{t('覚える', 'Add')}</button>
      </Form>
    </Card>
  );
}

function Gauges({ of: { gauges }, feelings }: Props & { feelings: boolean }) {
  if (gauges.length === 0 && !feelings) return null;
  return (
    <Card title={feelings ? t('感情', 'Feelings') : t('体と性格', 'Body and character')}>
      {gauges.length === 0 && (
        <p class="muted">
          {t(
            'kibun.ini に AFFECT=1 と書くと、喜びや疲れを持つようになります。',
            'With AFFECT=1 in kibun.ini, it has joy, fear, tiredness and more.',
          )}
        </p>
      )}
      <div>
        {gauges
          .filter(({ feeling }) => feeling === feelings)
          .map(({ id, name, value, low, high }) => (
            <Slider
              key={id}
              label={name}
              value={value}
              low={low}
              high={high}
              step={0.01}
              onCommit={(to) => act('feel', { gauge: id, value: to })}
            />
          ))}
      </div>
    </Card>
  );
}

function Waiting({ of: { waiting } }: Props) {
  if (waiting.length === 0) return null;
  return (
    <Card title={t('待っていること', 'Waiting')}>
      <dl class="pairs">
        {waiting.map(({ kind, block, due }) => (
          <div>
            <dt>
              {
                {
                  expected: t('返事', 'An answer'),
                  next: t('次のトーク', 'The next talk'),
                  timer: showTime(due, dayAndTime),
                }[kind]
              }
            </dt>
            <dd># {block}</dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}

export function MindView() {
  const now = currentView.value === 'mind' && mind.value;
  if (!now) return null;
  return (
    <div class="cards">
      <Card
        wide
        title={t('気分', 'Mood')}
        aside={
          <span class={`tag ${now.level < 0 ? 'low' : 'high'}`}>
            {t('レベル', 'level')} {signed(now.level)}
          </span>
        }
      >
        <MoodPlot of={now} />
        <Slider
          label={t('いまの気分', 'Mood now')}
          value={now.mood}
          low={-now.most}
          high={now.most}
          step={1}
          onCommit={assign('senti')}
        />
      </Card>
      <div class="stack">
        <Topics of={now} />
        <Gauges of={now} feelings />
        <Gauges of={now} feelings={false} />
      </div>
      <div class="stack">
        <Facts of={now} />
        <Waiting of={now} />
        <Variables of={now} />
      </div>
    </div>
  );
}
