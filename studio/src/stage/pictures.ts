// Fetches pictures and makes them transparent as SSP does: by a .pna, by their own alpha, or by a colour key.
import { pixelsOf, sheet } from './dom';
import type { Picture, Transparency } from './look';

/** Some shells have thousands of pictures. */
const MOST_KEPT = 256;

async function hasAlphaChannel(file: Blob, pixels: Uint8ClampedArray): Promise<boolean> {
  const header = new Uint8Array(await file.slice(0, 26).arrayBuffer());
  const isPng = header[0] === 0x89;
  const colourType = header[25] ?? 0;
  return (isPng && (colourType & 4) !== 0) || pixels.some((value, index) => index % 4 === 3 && value < 255);
}

/** Any alpha is lost, so that the edges are as rough here as they will be on the desktop. */
function applyKey(pixels: Uint8ClampedArray): void {
  const [red, green, blue, alpha] = pixels;
  for (let at = 0; at < pixels.length; at += 4) {
    // A canvas forgets the colour of a clear pixel, so clear ones count as one colour.
    const keyed = alpha !== 0 && pixels[at] === red && pixels[at + 1] === green && pixels[at + 2] === blue;
    pixels[at + 3] = keyed || pixels[at + 3] === 0 ? 0 : 255;
  }
}

export class Pictures {
  /** The files that could not be fetched or decoded. */
  readonly failed = new Set<string>();
  private readonly kept = new Map<string, Promise<HTMLCanvasElement | undefined>>();

  constructor(
    private readonly fetchFile: (path: string) => Promise<Blob>,
    private readonly onFailure: () => void,
  ) {}

  /** The canvas is shared: draw from it, not on it. */
  get(picture: Picture, transparency: Transparency): Promise<HTMLCanvasElement | undefined> {
    const key = [transparency, picture.file, picture.mask].join('\n');
    const loading = this.kept.get(key) ?? this.load(picture, transparency);
    this.kept.delete(key);
    this.kept.set(key, loading);
    const [oldest = ''] = this.kept.keys();
    if (this.kept.size > MOST_KEPT) this.kept.delete(oldest);
    return loading;
  }

  private async decode(path: string, size?: HTMLCanvasElement) {
    try {
      const file = await this.fetchFile(path);
      // A colour profile would move colours off the key.
      const bitmap = await createImageBitmap(file, { colorSpaceConversion: 'none' });
      const context = sheet((size ?? bitmap).width, (size ?? bitmap).height);
      context.drawImage(bitmap, 0, 0);
      bitmap.close();
      return { file, context };
    } catch {
      this.failed.add(path);
      this.onFailure();
      return undefined;
    }
  }

  private async load(picture: Picture, transparency: Transparency): Promise<HTMLCanvasElement | undefined> {
    const decoded = await this.decode(picture.file);
    if (!decoded) return undefined;
    const { file, context } = decoded;
    const mask = picture.mask ? await this.decode(picture.mask, context.canvas) : undefined;
    if (!mask && transparency === 'full') return context.canvas;
    const image = pixelsOf(context);
    if (mask) {
      const greys = pixelsOf(mask.context).data;
      for (let at = 0; at < greys.length; at += 4) image.data[at + 3] = greys[at] ?? 0;
    } else if (transparency === 'key' || !(await hasAlphaChannel(file, image.data))) {
      applyKey(image.data);
    } else {
      return context.canvas;
    }
    context.putImageData(image, 0, 0);
    return context.canvas;
  }
}
