// Fits the characters and their balloons into the pane. Text must stay readable, so the two shrink separately.
import type { Box } from './areas';

export interface Size {
  width: number;
  height: number;
}

/** One character. Either may be absent. */
export interface Actor {
  figure?: Size;
  balloon?: Size & { fontSize: number };
}

export interface Layout {
  figureScale: number;
  balloonScale: number;
  figures: (Box | undefined)[];
  balloons: (Box | undefined)[];
}

const GAP = 6;
const READABLE_FONT_SIZE = 10;
const scaled = ({ width, height }: Size, scale: number) => ({ width: width * scale, height: height * scale });

/** They stand on the floor from right to left, as on a desktop. */
function lineUp(pane: Size, actors: Actor[], scale: number): (Box | undefined)[] {
  let right = pane.width;
  return actors.map(({ figure }) => {
    if (!figure) return undefined;
    const size = scaled(figure, scale);
    right -= size.width + GAP;
    return { ...size, x: right + GAP, y: pane.height - size.height };
  });
}

/** One under another, each to the left of its speaker and of whoever it would cover. Nothing if they do not fit. */
function hang(pane: Size, sizes: (Size | undefined)[], figures: (Box | undefined)[], nearHeads: boolean) {
  let top = 0;
  let toCome = sizes.reduce((sum, size) => sum + (size ? size.height + GAP : 0), -GAP);
  const balloons: (Box | undefined)[] = [];
  for (const [index, size] of sizes.entries()) {
    balloons.push(undefined);
    if (!size) continue;
    const speaker = figures[index] ?? { x: pane.width, y: 0, width: 0, height: 0 };
    const wanted = speaker.y - Math.max(0, size.height - speaker.height * 0.6);
    const y = nearHeads ? Math.max(top, Math.min(wanted, pane.height - toCome)) : top;
    const inTheWay = figures.flatMap((figure) => (figure && figure.y < y + size.height ? [figure.x] : []));
    const x = Math.min(Math.max(speaker.x, size.width), ...inTheWay) - size.width;
    if (x < 0 || x + size.width > pane.width || y + size.height > pane.height + 0.5) return undefined;
    balloons[index] = { ...size, x, y };
    top = y + size.height + GAP;
    toCome -= size.height + GAP;
  }
  return balloons;
}

function arrange(pane: Size, actors: Actor[], figureScale: number, balloonScale: number): Layout | undefined {
  const figures = lineUp(pane, actors, figureScale);
  if (figures.some((box) => box && (box.x < 0 || box.y < 0))) return undefined;
  const sizes = actors.map(({ balloon }) => balloon && scaled(balloon, balloonScale));
  const balloons = hang(pane, sizes, figures, true) ?? hang(pane, sizes, figures, false);
  return balloons && { figureScale, balloonScale, figures, balloons };
}

/** From 1 down, in steps too small to notice. */
const scalesFrom = (largest: number) => Array.from({ length: 60 }, (_, step) => largest * 0.96 ** step);

/** Nothing if the pane is too small to show anything. */
export function layOut(pane: Size, actors: Actor[]): Layout | undefined {
  const tallest = Math.max(1, ...actors.map(({ figure }) => figure?.height ?? 0));
  const fontSize = Math.min(...actors.map(({ balloon }) => balloon?.fontSize ?? Infinity));
  const worth = (figureScale: number, balloonScale: number) =>
    figureScale * balloonScale * Math.min(1, (balloonScale * fontSize) / READABLE_FONT_SIZE) ** 2.5;
  let best: Layout | undefined;
  for (const figureScale of scalesFrom(Math.min(1, (pane.height - 1) / tallest))) {
    for (const balloonScale of scalesFrom(1)) {
      if (best && worth(figureScale, balloonScale) <= worth(best.figureScale, best.balloonScale)) break;
      best = arrange(pane, actors, figureScale, balloonScale) ?? best;
    }
  }
  const boxes = [...(best?.figures ?? []), ...(best?.balloons ?? [])].flatMap((box) => box ?? []);
  const spare = Math.min(...boxes.map((box) => box.x));
  for (const box of boxes) box.x -= spare / 2;
  return best;
}
