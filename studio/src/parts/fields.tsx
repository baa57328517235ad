// Inputs for values that the ghost also changes. While one is being changed by hand, the ghost's value waits.
import { useState } from 'preact/hooks';

interface Props<Value> {
  label: string;
  value: Value;
  onCommit: (value: Value) => Promise<unknown>;
}

function useHeld<Value>({ value, onCommit }: Props<Value>) {
  const [held, hold] = useState<Value>();
  const commit = (typed: Value) => onCommit(typed).finally(() => hold((now) => (now === typed ? undefined : now)));
  return { shown: held ?? value, hold, commit };
}

export function Field(props: Props<string>) {
  const { shown, hold, commit } = useHeld(props);
  return (
    <input
      aria-label={props.label}
      value={shown}
      spellcheck={false}
      onInput={(event) => hold(event.currentTarget.value)}
      onChange={(event) => commit(event.currentTarget.value)}
      onKeyDown={(event) => event.key === 'Escape' && !event.isComposing && hold(undefined)}
    />
  );
}

export function Slider(props: Props<number> & { low: number; high: number; step: number }) {
  const { shown, hold, commit } = useHeld(props);
  const share = (value: number) => `${(100 * (value - props.low)) / (props.high - props.low || 1)}%`;
  return (
    <label class="slider">
      <span>{props.label}</span>
      <input
        type="range"
        min={props.low}
        max={props.high}
        step={props.step}
        value={shown}
        style={{ '--from': share(Math.min(shown, 0)), '--to': share(Math.max(shown, 0)) }}
        onInput={(event) => hold(event.currentTarget.valueAsNumber)}
        onChange={(event) => commit(event.currentTarget.valueAsNumber)}
      />
      <span class="figure" aria-hidden="true">
        {shown.toFixed(props.step < 1 ? 2 : 0)}
      </span>
    </label>
  );
}
