// One character's balloon, and the cursor that writes in it.
import type { Box } from './areas';
import { plainSkin, type Skin } from './balloon-skin';
import { button, copyOf, element, label, px } from './dom';
import type { Words } from './words';

export type TextStyle = Partial<
  Record<
    | 'color'
    | 'fontSize'
    | 'fontFamily'
    | 'fontWeight'
    | 'fontStyle'
    | 'textDecorationLine'
    | 'verticalAlign'
    | 'textWrap',
    string
  >
>;

/** Makes an element of a balloon work like a button. A real one could not wrap with the text around it. */
export function clickable(target: HTMLElement, act: () => void): HTMLElement {
  target.tabIndex = 0;
  target.addEventListener('keydown', (event) => {
    if (event.target !== target || (event.key !== 'Enter' && event.key !== ' ')) return;
    event.preventDefault();
    target.click();
  });
  target.addEventListener('click', act);
  return target;
}

const twins = new WeakMap<HTMLElement, HTMLElement>();

/** All of a link's text, over however many rows. */
export function labelOf(link: HTMLElement | undefined): string {
  return link ? link.textContent + labelOf(twins.get(link)) : '';
}

export class Balloon {
  readonly root = element('div', 'stage-balloon');
  skin: Skin;
  /** As `\b` named it. -1 hides it. */
  id = 0;
  style: TextStyle = {};

  private readonly back = element('div', 'stage-paper');
  private readonly text = element('div', 'stage-text');
  private readonly closer;
  private row = element('div');
  /** Where the next letter goes: a span of one line and style, perhaps in a link. */
  private run?: { span: HTMLElement; key: string };
  private link?: HTMLElement;
  private line?: { span: HTMLElement; owner: object };

  constructor(
    readonly scope: number,
    onClose: () => void,
  ) {
    this.skin = plainSkin(scope, 0);
    this.closer = button('stage-close', onClose, '×');
    this.root.dataset.scope = String(scope);
    this.root.append(this.back, this.text, this.closer);
    this.wear(this.skin);
    this.clear();
  }

  get isOpen(): boolean {
    return this.root.classList.contains('stage-open');
  }

  get fontSize(): number {
    return parseFloat(this.style.fontSize ?? '') || parseFloat(getComputedStyle(this.text).fontSize);
  }

  describe(speaker: string, words: Words): void {
    this.root.setAttribute('role', 'group');
    this.root.setAttribute('aria-label', speaker);
    label(this.closer, words.close);
  }

  wear(skin: Skin): void {
    for (const name of Object.keys(this.skin.properties)) this.root.style.removeProperty(`--stage-${name}`);
    for (const [name, value] of Object.entries(skin.properties)) this.root.style.setProperty(`--stage-${name}`, value);
    this.skin = skin;
    this.root.classList.toggle('stage-plain', !skin.picture);
    this.back.replaceChildren(...(skin.picture ? [copyOf(skin.picture).canvas] : []));
    Object.assign(this.root.style, { width: px(skin.width), height: px(skin.height) });
  }

  place({ x, y }: Box, scale: number): void {
    Object.assign(this.root.style, { left: px(Math.round(x)), top: px(Math.round(y)), scale: String(scale) });
  }

  clear(): void {
    this.text.replaceChildren();
    this.root.classList.remove('stage-open');
    this.link = undefined;
    this.newRow();
  }

  /** `share` is how far down it moves, in lines. */
  newLine(share = 1): void {
    const height = this.lineHeight;
    const lift = this.row.hasChildNodes() ? 1 : 0;
    const carried = lift ? 0 : parseFloat(this.row.style.marginTop) || 0;
    if (!lift) this.row.remove();
    this.newRow();
    this.row.style.marginTop = px(Math.floor(carried + (share - lift) * height));
  }

  align(side: string): void {
    this.row.style.textAlign = side;
  }

  /** `\_l`: each is a length from the corner, or after `@` from the cursor, or empty to stay. */
  moveCursor(across: string, down: string): void {
    const spacer = element('span', 'stage-spacer');
    this.add(spacer);
    const x = this.lengthOf(across, spacer.offsetLeft);
    if (down || x < spacer.offsetLeft) {
      const y = this.lengthOf(down, this.row.offsetTop + this.row.offsetHeight - this.lineHeight);
      this.newRow();
      this.row.append(spacer);
      this.row.style.marginTop = px(y - this.row.offsetTop);
    }
    spacer.style.width = px(Math.max(0, x - spacer.offsetLeft));
  }

  /** What is written until the next call belongs to `owner`, a spoken line. `make` gives the span that holds it. */
  enterLine(owner: object | undefined, make: () => HTMLElement): void {
    if (this.link || this.line?.owner === owner) return;
    this.line = owner && { owner, span: this.row.appendChild(make()) };
    this.run = undefined;
  }

  /** What is written goes into `link`, until this is called with none. */
  enterLink(link?: HTMLElement): void {
    this.link = this.line = undefined;
    if (link) this.add(link);
    this.link = link;
    this.run = undefined;
  }

  write(text: string): void {
    const key = JSON.stringify(this.style);
    if (this.run?.key !== key) {
      const span = element('span');
      Object.assign(span.style, this.style);
      this.add(span);
      this.run = { span, key };
    }
    this.run.span.append(text);
    this.run.span.normalize();
    this.reveal();
  }

  add(node: HTMLElement): void {
    (this.link ?? this.line?.span ?? this.row).append(node);
    this.run = undefined;
    this.reveal();
  }

  addMarker(): void {
    this.add(element('span', 'stage-marker', this.skin.marker ? copyOf(this.skin.marker).canvas : '▸'));
  }

  /** Shows the arrow that asks for a click. The caller removes it. */
  addArrow(name: string, onClick: () => void): HTMLButtonElement {
    const arrow = button('stage-arrow', onClick, this.skin.arrow ? copyOf(this.skin.arrow).canvas : '▼');
    label(arrow, name);
    this.root.append(arrow);
    this.root.classList.add('stage-open');
    return arrow;
  }

  private get lineHeight(): number {
    return parseFloat(getComputedStyle(this.text).lineHeight) || 0;
  }

  private lengthOf(text: string, current: number): number {
    const [, relative, number, unit] = /^(@?)(-?[\d.]+)(em|lh|%)?/.exec(text.trim()) ?? [];
    if (!number) return current;
    const scale = { em: this.fontSize, lh: this.lineHeight, '%': this.fontSize / 100 }[unit ?? ''] ?? 1;
    return (relative ? current : 0) + Number(number) * scale;
  }

  private newRow(): void {
    this.row = this.text.appendChild(element('div', 'stage-row'));
    this.line = this.run = undefined;
    // A link that goes on past a break is continued by a twin.
    const link = this.link;
    if (!link) return;
    this.link = this.row.appendChild(element('span', link.className));
    this.link.addEventListener('click', () => link.click());
    twins.set(link, this.link);
  }

  private reveal(): void {
    this.root.classList.toggle('stage-open', this.id >= 0);
    this.text.scrollTop = this.text.scrollHeight;
  }
}
