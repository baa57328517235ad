// Making elements. A string among the children is always text.

export function element<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  className = '',
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

export function button(className: string, onClick: () => void, ...children: (Node | string)[]): HTMLButtonElement {
  const made = element('button', className, ...children);
  made.type = 'button';
  made.addEventListener('click', onClick);
  return made;
}

export function label(target: HTMLElement, text: string): void {
  target.title = text;
  target.setAttribute('aria-label', text);
}

/** A canvas with its context. A shell's numbers can ask for any size, so it is bounded. */
export function sheet(width: number, height: number): CanvasRenderingContext2D {
  const bounded = (side: number) => Math.min(Math.max(Math.ceil(side) || 1, 1), 4096);
  const canvas = Object.assign(element('canvas'), { width: bounded(width), height: bounded(height) });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('The browser cannot draw on a canvas.');
  return context;
}

export function copyOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const copy = sheet(canvas.width, canvas.height);
  copy.drawImage(canvas, 0, 0);
  return copy;
}

export const pixelsOf = (context: CanvasRenderingContext2D): ImageData =>
  context.getImageData(0, 0, context.canvas.width, context.canvas.height);

export const px = (length: number) => `${length}px`;
