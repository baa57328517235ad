// The boxes that the user types in: the one for talking, which is always there, and those that a script opens.
import { button, element, label } from './dom';
import { sendFirst, type Send } from './events';
import type { Words } from './words';

interface BoxActions {
  submit(value: string): void;
  cancel(): void;
}

class TypingBox {
  readonly input = element('input', 'stage-input');
  readonly root;
  private readonly caption = element('span', 'stage-caption');
  private readonly sender;
  private readonly canceller;

  constructor(
    readonly kind: 'communicate' | 'input' | 'teach',
    actions: BoxActions,
  ) {
    this.sender = button('stage-send', () => actions.submit(this.input.value));
    this.canceller = button('stage-cancel', actions.cancel);
    this.root = element('div', 'stage-box', this.caption, this.input, this.canceller, this.sender);
    this.root.dataset.kind = kind;
    this.input.autocomplete = 'off';
    this.input.addEventListener('keydown', (event) => {
      // These keys belong to the IME while it composes. Safari ends the composition first, and says so only by 229.
      if (event.isComposing || event.keyCode === 229) return;
      if (event.key === 'Enter') actions.submit(this.input.value);
      if (event.key === 'Escape') actions.cancel();
    });
  }

  describe(words: Words): void {
    const talks = this.kind === 'communicate';
    this.caption.textContent = talks ? '' : words[this.kind];
    this.input.placeholder = talks ? words.say : '';
    this.input.setAttribute('aria-label', this.caption.textContent || words.say);
    this.sender.textContent = words.send;
    this.canceller.textContent = '×';
    label(this.canceller, words.cancel);
  }
}

const INPUT_TYPES = new Map([
  ['inputbox', 'text'],
  ['passwordinput', 'password'],
  ['dateinput', 'date'],
  ['timeinput', 'time'],
  ['sliderinput', 'range'],
]);
const TEACH = '\nteach';
const NEEDS_MORE = 311;
const TRY_AGAIN = 312;

/** Gives an input its first value, and returns Reference2. */
function fill(input: HTMLInputElement, values: string[]): string {
  const padded = (index: number, digits = 2) => (values[index] ?? '').padStart(digits, '0');
  const [value = '', min = '0', max = '100'] = values;
  if (input.type === 'range') Object.assign(input, { min, max });
  if (input.type === 'time') input.step = '1';
  if (input.type === 'date') input.value = value && [padded(0, 4), padded(1), padded(2)].join('-');
  else input.value = input.type === 'time' ? [padded(0), padded(1), padded(2)].join(':') : value;
  return input.type === 'range' ? `${min},${max}` : '';
}

export class Boxes {
  /** Those that a script opened. */
  readonly asked = element('div', 'stage-asked');
  readonly talk = new TypingBox('communicate', { submit: (text) => this.say(text), cancel: () => this.stopTalking() });
  private readonly open = new Map<string, TypingBox>();

  constructor(
    private readonly send: Send,
    private readonly words: () => Words,
    private readonly offerFocus: (target: HTMLElement) => void,
  ) {}

  /** For the Status header. */
  get opening(): string[] {
    const kinds = [...this.open.values()].map((box) => box.kind);
    return [...new Set(this.invited ? ['communicate', ...kinds] : kinds)];
  }

  describe(): void {
    for (const box of [this.talk, ...this.open.values()]) box.describe(this.words());
  }

  /** `\![open,…]`. False if it is no box that the stage has. */
  openBox(kind: string, args: string[]): boolean {
    const type = INPUT_TYPES.get(kind);
    if (type) this.openInput(type, args);
    else if (kind === 'teachbox') {
      this.addTeach([]);
      void this.send({ id: 'OnTeachStart', references: [] });
    } else if (kind === 'communicatebox') {
      this.invited = true;
      this.talk.input.value ||= args[0] ?? '';
      this.offerFocus(this.talk.input);
    } else return false;
    return true;
  }

  /** `\![close,…]`, which tells the ghost nothing. */
  closeBox(kind: string, id = ''): boolean {
    if (kind === 'communicatebox') this.invited = false;
    else if (kind === 'teachbox') this.remove(TEACH);
    else if (kind !== 'inputbox') return false;
    else
      for (const key of this.open.keys())
        if (key === id || (id === '__SYSTEM_ALL_INPUT__' && key !== TEACH)) this.remove(key);
    return true;
  }

  closeAll(): void {
    this.invited = false;
    for (const key of this.open.keys()) this.remove(key);
  }

  /** Whether the ghost has opened the box for talking, and waits. */
  private get invited(): boolean {
    return this.talk.root.classList.contains('stage-invited');
  }

  private set invited(invited: boolean) {
    this.talk.root.classList.toggle('stage-invited', invited);
  }

  private say(text: string): void {
    if (!text.trim()) return;
    this.talk.input.value = '';
    this.invited = false;
    void this.send({ id: 'OnCommunicate', references: ['user', text] });
  }

  private stopTalking(): void {
    if (!this.invited) return;
    this.invited = false;
    void this.send({ id: 'OnCommunicateInputCancel', references: ['', 'cancel'] });
  }

  private add(key: string, box: TypingBox): void {
    this.remove(key);
    this.open.set(key, box);
    box.describe(this.words());
    this.asked.append(box.root);
    this.offerFocus(box.input);
  }

  private remove(key: string): void {
    const box = this.open.get(key);
    if (box?.root.contains(document.activeElement)) this.talk.input.focus();
    box?.root.remove();
    this.open.delete(key);
  }

  private openInput(type: string, [id = '', ...rest]: string[]): void {
    const named = (name: string) =>
      rest.flatMap((each) => (each.startsWith(`--${name}=`) ? [each.slice(name.length + 3)] : []));
    const [timeout = named('timeout')[0], ...given] = rest.filter((each) => !each.startsWith('--'));
    const first = named('text').flatMap((text) => (type === 'text' || type === 'password' ? [text] : text.split(',')));
    const entered = (value: string) => ({
      id: id.startsWith('On') ? id : 'OnUserInput',
      references: [...(id.startsWith('On') ? [] : [id]), value, ...extra],
    });
    const cancel = (why: string) => {
      this.remove(id);
      const cancelled = { id: 'OnUserInputCancel', references: [id, why, ...extra] };
      void sendFirst(this.send, cancelled, ...(why === 'timeout' ? [entered(why)] : []));
    };
    const box = new TypingBox('input', {
      cancel: () => cancel('close'),
      submit: (value) => {
        const numbers = type === 'date' || type === 'time';
        if (numbers && !value) return;
        if (!named('option').includes('noclose')) this.remove(id);
        else if (!named('option').includes('noclear')) box.input.value = '';
        const [a, b, c = 0] = value.split(/[-:]/).map(Number);
        void this.send(entered(numbers ? [a, b, c].join() : value));
      },
    });
    box.input.type = type;
    const extra = [fill(box.input, first.length > 0 ? first : given), ...named('reference')];
    this.add(id, box);
    const wait = Math.min(Number(timeout), 2 ** 31 - 1);
    if (wait > 0) setTimeout(() => this.open.get(id) === box && cancel('timeout'), wait);
  }

  /** OnTeach carries every answer so far, and its status says whether to ask again. */
  private addTeach(history: string[]): void {
    const submit = async (text: string) => {
      this.remove(TEACH);
      const references = [...history, text];
      const status = (await this.send({ id: 'OnTeach', references }))?.status;
      if (status === NEEDS_MORE || status === TRY_AGAIN) this.addTeach(status === NEEDS_MORE ? references : history);
    };
    const cancel = () => {
      this.remove(TEACH);
      void this.send({ id: 'OnTeachInputCancel', references: ['', 'cancel'] });
    };
    this.add(TEACH, new TypingBox('teach', { submit: (text) => void submit(text), cancel }));
  }
}
