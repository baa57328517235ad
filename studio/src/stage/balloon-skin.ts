// What a balloon's descript.txt and pictures make of one balloon: its size, where text goes, and its colours.
import { px } from './dom';
import type { Size } from './layout';
import type { BalloonLook, Descript } from './look';
import type { Pictures } from './pictures';

export interface Skin extends Size {
  fontSize: number;
  picture?: HTMLCanvasElement;
  marker?: HTMLCanvasElement;
  arrow?: HTMLCanvasElement;
  /** Values for the custom properties that stage.css reads. */
  properties: Record<string, string>;
}

/** The stage's own, which stage.css draws. */
export const plainSkin = (scope: number, id: number): Skin => ({
  width: 270,
  height: (scope === 0 ? 150 : 96) * (id >= 2 ? 1.8 : 1),
  fontSize: 14,
  properties: {},
});

/** A negative coordinate counts from the far side, and one with two minus signs is really negative. */
function coordinate(text: string | undefined, side: number): number | undefined {
  const [, signs, digits] = /^(-{0,2})(\d+)/.exec(text ?? '') ?? [];
  if (digits === undefined) return undefined;
  return signs === '-' ? side - Number(digits) : Number(digits) * (signs ? -1 : 1);
}

function colour(settings: Descript, key: string): string | undefined {
  const channels = ['r', 'g', 'b'].map((channel) => settings[`${key}.color.${channel}`]);
  return channels.some(Boolean) ? `rgb(${channels.map((value) => Number(value) || 0).join(' ')})` : undefined;
}

function propertiesOf(settings: Descript, { width, height }: Size, size: number): Record<string, string> {
  const across = (key: string) => coordinate(settings[key], width);
  const down = (key: string) => coordinate(settings[key], height);
  const left = across('origin.x') || across('validrect.left') || 10;
  const top = down('origin.y') || down('validrect.top') || 10;
  // The last letter of a line begins before the wrap point, and may end after it.
  const right = Math.min((across('wordwrappoint.x') || width) + size, across('validrect.right') || width - 10);
  const bottom = down('validrect.bottom') || height - 10;
  const ink = colour(settings, 'font') ?? 'black';
  const fonts = (settings['font.name'] ?? 'ＭＳ ゴシック').split(',').map((name) => JSON.stringify(name.trim()));
  const marked = colour(settings, 'cursor.brush');
  return {
    inset: [top, width - right, height - bottom, left].map(px).join(' '),
    font: `${px(size)}/${px(size + 3)} ${fonts.join()}, sans-serif`,
    ink,
    choice: colour(settings, 'cursor.notselect.font') ?? ink,
    anchor: colour(settings, 'anchor.notselect.font') ?? colour(settings, 'anchor.font') ?? ink,
    marked: marked ?? '#8884',
    'marked-ink': (marked && colour(settings, 'cursor.font')) ?? ink,
  };
}

/** Every balloon hangs to the left of its speaker, so only the even pictures are used. */
export async function loadSkin(look: BalloonLook | null, pictures: Pictures, scope: number, id: number): Promise<Skin> {
  if (!look) return plainSkin(scope, id);
  const owners = [`p${scope}def`, 'k', 's'].slice(scope === 0 ? 2 : 0);
  const firstOf = (names: string[]) => names.find((name) => look.pictures[name]) ?? '';
  const load = (name: string) => look.pictures[name] && pictures.get(look.pictures[name], look.transparency);
  const own = (stem: string, suffix = '') => [...owners, ''].map((owner) => stem + owner + suffix);
  const name = firstOf([id - (id % 2), 0].flatMap((number) => own('balloon', String(number))));
  const [picture, marker, arrow] = await Promise.all([
    load(name),
    load(firstOf([...own('marker'), 'sstp'])),
    load(firstOf([...own('clickwait'), ...own('arrow', '1')])),
  ]);
  if (!picture) return plainSkin(scope, id);
  const { width, height } = picture;
  const settings = { ...look.descript, ...look.overrides[name] };
  const fontSize = Math.abs(Number(settings['font.height'])) || 12;
  return { width, height, fontSize, picture, marker, arrow, properties: propertiesOf(settings, picture, fontSize) };
}
