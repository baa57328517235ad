// The characters and balloons that are on the stage, and where they stand.
import { Balloon } from './balloon';
import { loadSkin } from './balloon-skin';
import { element } from './dom';
import type { Send } from './events';
import { Figure } from './figure';
import { layOut } from './layout';
import { scopeKey, type Look } from './look';
import { Pictures } from './pictures';
import { Shell } from './shell';
import { Touch } from './touch';
import type { Words } from './words';

export interface SceneHost {
  words(): Words;
  picture(path: string): Promise<Blob>;
  touch: Send;
  close(scope: number): void;
}

const MARGIN = 10;

export class Scene {
  readonly root = element('div', 'stage-scene');
  readonly notice = element('p', 'stage-notice');
  readonly balloons = new Map<number, Balloon>();
  look: Look = { descript: {}, shell: null, balloon: null };

  private readonly figures = new Map<number, Figure>();
  private readonly touch;
  private pictures;
  private shell?: Shell;
  private loaded = false;

  constructor(private readonly host: SceneHost) {
    this.pictures = this.newPictures();
    this.touch = new Touch(this.root, () => [...this.figures.values()].reverse(), host.touch);
    this.root.tabIndex = -1;
    new ResizeObserver(() => this.arrange()).observe(this.root);
  }

  /** The characters keep their faces, and the balloons their text. */
  async load(look: Look): Promise<void> {
    const faces = new Map([0, 1].map((scope) => [scope, this.restingFace(look, scope)]));
    for (const [scope, figure] of this.figures) {
      if (this.loaded) faces.set(scope, figure.name);
      figure.remove();
    }
    this.figures.clear();
    this.look = look;
    this.loaded = true;
    this.shell = look.shell ? new Shell(look.shell) : undefined;
    this.pictures = this.newPictures();
    await Promise.all([
      ...[...faces].map(
        ([scope, face]) => this.figure(scope).show(face) ?? this.figure(scope).show(this.restingFace(look, scope)),
      ),
      ...[...new Set([0, 1, ...this.balloons.keys()])].map((scope) => this.setBalloon(scope, this.balloon(scope).id)),
    ]);
    this.describe();
  }

  nameOf(scope: number): string | undefined {
    const key = `${scopeKey(scope)}.name`;
    return this.look.shell?.descript[key] ?? this.look.descript[key];
  }

  figure(scope: number): Figure {
    const known = this.figures.get(scope);
    if (known) return known;
    const figure: Figure = new Figure(scope, this.shell, this.pictures, () => {
      this.addKeys(figure);
      this.arrange();
    });
    this.figures.set(scope, figure);
    this.root.append(figure.root);
    return figure;
  }

  balloon(scope: number): Balloon {
    const known = this.balloons.get(scope);
    if (known) return known;
    const balloon = new Balloon(scope, () => this.host.close(scope));
    balloon.describe(this.nameOf(scope) ?? scopeKey(scope), this.host.words());
    this.balloons.set(scope, balloon);
    this.root.append(balloon.root);
    void this.setBalloon(scope, this.restingBalloon(scope));
    return balloon;
  }

  /** Undoes `\b`. */
  resetBalloons(): void {
    for (const { scope, id } of this.balloons.values()) {
      if (id !== this.restingBalloon(scope)) void this.setBalloon(scope, this.restingBalloon(scope));
    }
  }

  async setBalloon(scope: number, id: number): Promise<void> {
    const balloon = this.balloon(scope);
    const { pictures } = this;
    balloon.id = id;
    if (id < 0) return balloon.clear();
    const skin = await loadSkin(this.look.balloon, pictures, scope, id);
    if (balloon.id !== id || pictures !== this.pictures) return;
    balloon.wear(skin);
    this.arrange();
  }

  /** Writes the stage's own words again. */
  describe(): void {
    const words = this.host.words();
    for (const [scope, balloon] of this.balloons) balloon.describe(this.nameOf(scope) ?? scopeKey(scope), words);
    for (const figure of this.figures.values()) this.addKeys(figure);
    const [unreadable] = [this.look.shell?.unreadable, ...this.pictures.failed].filter(Boolean);
    this.notice.textContent = unreadable
      ? `${words.unreadable} ${unreadable}`
      : this.loaded && !this.shell
        ? words.noShell
        : '';
  }

  /** The first two keep room for a balloon while they are seen, so that nobody moves when they speak. */
  arrange(): void {
    const scopes = [...new Set([...this.figures.keys(), ...this.balloons.keys()])].sort((a, b) => a - b);
    const cast = scopes.map((scope) => {
      const figure = this.figures.get(scope);
      const balloon = this.balloons.get(scope);
      const seen = figure && !figure.root.hidden ? figure : undefined;
      return { figure: seen, balloon: scope === 0 || (scope === 1 && seen) || balloon?.isOpen ? balloon : undefined };
    });
    const pane = { width: this.root.clientWidth - 2 * MARGIN, height: this.root.clientHeight - MARGIN };
    const layout = layOut(
      pane,
      cast.map(({ figure, balloon }) => ({ figure: figure?.extent, balloon: balloon?.skin })),
    );
    if (!layout) return;
    const inPane = <T extends { x: number; y: number }>(box: T) => ({ ...box, x: box.x + MARGIN, y: box.y + MARGIN });
    for (const [index, { figure, balloon }] of cast.entries()) {
      const [stands, hangs] = [layout.figures[index], layout.balloons[index]];
      if (stands) figure?.place(inPane(stands), layout.figureScale);
      if (hangs) balloon?.place(inPane(hangs), layout.balloonScale);
    }
  }

  private restingFace(look: Look, scope: number): string {
    const key = `${scopeKey(scope)}.seriko.defaultsurface`;
    return look.shell?.descript[key] ?? look.descript[key] ?? ['0', '10'][scope] ?? '-1';
  }

  private restingBalloon(scope: number): number {
    const { descript } = this.look;
    return Number(descript[`${scopeKey(scope)}.balloon.defaultsurface`] ?? descript['balloon.defaultsurface']) || 0;
  }

  private newPictures(): Pictures {
    return new Pictures(this.host.picture, () => this.describe());
  }

  private addKeys(figure: Figure): void {
    this.touch.addKeys(figure, this.nameOf(figure.scope) ?? scopeKey(figure.scope), this.host.words());
  }
}
