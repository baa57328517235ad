// One reply, explained: how the message was heard, and each decision on the way to the script.
import { useState } from 'preact/hooks';
import type { Clause, Heard, Scene } from '../api';
import { explained, replay } from '../live';
import { Card } from '../parts/card';
import { Icon } from '../parts/icons';
import { Linked } from '../parts/linked';
import { signed, t } from '../settings';
import { Cause, SceneLines } from './side';

const PARTS_OF_SPEECH: Record<string, string> = {
  noun: '名詞',
  name: '固有名詞',
  pronoun: '代名詞',
  number: '数',
  verb: '動詞',
  adjective: '形容詞',
  adverb: '副詞',
  determiner: '連体詞',
  particle: '助詞',
  auxiliary: '助動詞',
  conjunction: '接続詞',
  interjection: '感動詞',
  prefix: '接頭辞',
  suffix: '接尾辞',
  symbol: '記号',
};

/** The values stay as a dictionary would test them. */
function Frame({ clause }: { clause: Clause }) {
  const names = {
    act: '種類',
    asking: '問い',
    predicate: '述語',
    negated: '否定',
    tense: '時制',
    mode: '言い方',
    who: '誰の話',
    focus: '話の中心',
    news: '良し悪し',
    event: 'できごと',
    day: '日',
  };
  const shown = (Object.keys(names) as (keyof typeof names)[]).filter(
    (key) => clause[key] !== '' && clause[key] !== false,
  );
  return (
    <dl class="frame">
      {shown.map((key) => (
        <div title={`heard_${key}`}>
          <dt>{t(names[key], key)}</dt>
          <dd>{String(clause[key])}</dd>
        </div>
      ))}
    </dl>
  );
}

function Hearing({ heard }: { heard: Heard }) {
  return (
    <Card wide title={t('どう聞こえたか', 'How it was heard')}>
      <ul class="tokens">
        {heard.tokens.map(({ text, lemma, pos, genre, known }) => (
          <li class={known || pos === 'symbol' ? pos : 'unknown'}>
            <b>{text}</b>
            <small>
              {[t(PARTS_OF_SPEECH[pos] ?? pos, pos), lemma !== text && lemma, genre].filter(Boolean).join(' · ')}
            </small>
          </li>
        ))}
      </ul>
      {heard.clauses.map((clause, index) => (
        <>
          {heard.clauses.length > 1 && (
            <p>
              {clause.text} {index === heard.point && <span class="tag high">{t('要点', 'the point')}</span>}
            </p>
          )}
          <Frame clause={clause} />
        </>
      ))}
      <p class="tags">
        {heard.words.map(({ text, value, negated }) => (
          <span class={`tag ${value === 0 ? '' : value < 0 === negated ? 'high' : 'low'}`}>
            {text} {signed(value)}
            {negated && t('（否定）', ', negated')}
          </span>
        ))}
      </p>
    </Card>
  );
}

function Decisions({ scene }: { scene: Scene }) {
  const [all, setAll] = useState(false);
  const inner = scene.reasons.filter(({ kind }) => kind === 'standard').length;
  const toggle = inner > 0 && (
    <label class="option">
      <input type="checkbox" checked={all} onChange={() => setAll(!all)} />
      {t(`標準の辞書の中も見る（${inner}）`, `Steps in the standard files (${inner})`)}
    </label>
  );
  return (
    <Card wide title={t('どう選ばれたか', 'How it was chosen')} aside={toggle}>
      <ol class="reasons">
        {scene.reasons
          .filter(({ kind }) => all || kind !== 'standard')
          .map(({ kind, text }) => (
            <li class={kind}>
              <Linked text={text} />
            </li>
          ))}
      </ol>
      {scene.reasons.length === 0 && (
        <p class="muted">{t('これに答えるブロックは、ありませんでした。', 'There was no block to answer this.')}</p>
      )}
    </Card>
  );
}

export function Why() {
  const scene = explained.value;
  if (!scene) return null;
  const again = scene.script && (
    <button class="quiet" onClick={() => replay(scene)}>
      <Icon name="play" />
      {t('もう一度', 'Replay')}
    </button>
  );
  return (
    <div class="cards">
      <Card
        wide
        title={t('この返事', 'This reply')}
        aside={
          <>
            <Cause scene={scene} />
            {again}
          </>
        }
      >
        <div>
          <SceneLines scene={scene} />
        </div>
      </Card>
      {scene.heard && <Hearing heard={scene.heard} />}
      <Decisions scene={scene} />
      {scene.script && (
        <Card wide title={t('さくらスクリプト', 'SakuraScript')}>
          <pre>{scene.script}</pre>
        </Card>
      )}
    </div>
  );
}
