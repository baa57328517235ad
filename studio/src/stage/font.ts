// `\f[…]`, as a change to the style of the text that follows.
import type { TextStyle } from './balloon';

const SWITCHES = new Map<string, [keyof TextStyle, string]>([
  ['bold', ['fontWeight', 'bold']],
  ['italic', ['fontStyle', 'italic']],
  ['underline', ['textDecorationLine', 'underline']],
  ['strike', ['textDecorationLine', 'line-through']],
  ['sub', ['verticalAlign', 'sub']],
  ['sup', ['verticalAlign', 'super']],
]);

function sizeOf(value: string, current: number): string | undefined {
  const number = parseFloat(value);
  if (Number.isNaN(number)) return undefined;
  const size = value.endsWith('%') ? (current * number) / 100 : /^[+-]/.test(value) ? current + number : number;
  return `${Math.min(Math.max(size, 1), 200)}px`;
}

/** Nothing if the stage does not play it. */
export function restyle(style: TextStyle, [name = '', ...values]: string[], fontSize: number): TextStyle | undefined {
  const [value = ''] = values;
  const set = (property: keyof TextStyle, to?: string) => {
    const changed = value === 'default' ? '' : to;
    return changed === undefined ? undefined : { ...style, [property]: changed };
  };
  const toggle = SWITCHES.get(name);
  if (toggle) return set(toggle[0], value === '1' || value === 'true' ? toggle[1] : '');
  if (name === 'default') return {};
  if (name === 'height') return set('fontSize', sizeOf(value, fontSize));
  if (name === 'name') return set('fontFamily', [...values.map((font) => JSON.stringify(font)), 'sans-serif'].join());
  const colour = values.length === 3 ? `rgb(${values.join(' ')})` : value;
  return name === 'color' ? set('color', CSS.supports('color', colour) ? colour : undefined) : undefined;
}
