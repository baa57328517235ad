// A shell's surfaces, each with all the definitions that name it put together.
import type { Animation, Collision, ShellElement, ShellLook } from './look';

export interface Surface {
  /** From the bottom up. */
  elements: ShellElement[];
  collisions: Collision[];
  /** From the back to the front. */
  animations: Animation[];
}

const byId = (a: { id: number }, b: { id: number }) => a.id - b.id;

/** Of two with one number, the later counts. */
const numbered = <T extends { id: number }>(items: T[]): T[] =>
  [...new Map(items.map((item) => [item.id, item])).values()].sort(byId);

export const anyOf = <T>(items: readonly T[]): T | undefined => items[Math.floor(Math.random() * items.length)];

export class Shell {
  private readonly listed;
  private readonly merged = new Map<number, Surface>();

  constructor(readonly look: ShellLook) {
    this.listed = new Map(look.surfaces.map((surface) => [surface.id, surface]));
  }

  /** The surface that `\s[name]` shows, -1 for none at all, or nothing if the shell lacks it. */
  resolve(scope: number, name: string): number | undefined {
    const exists = (id: number) => id === -1 || this.listed.has(id);
    const alias = this.look.aliases.find((each) => each.name === name && (each.scope ?? scope) === scope);
    return (
      anyOf(alias?.surfaces.filter(exists) ?? []) ?? (name !== '' && exists(Number(name)) ? Number(name) : undefined)
    );
  }

  surface(id: number): Surface | undefined {
    const listed = this.listed.get(id);
    if (!listed || this.merged.has(id)) return this.merged.get(id);
    const definitions = listed.definitions.flatMap((index) => this.look.definitions[index] ?? []);
    const animations = new Map<number, Animation>();
    for (const animation of definitions.flatMap((definition) => definition.animations)) {
      const begun = animations.get(animation.id);
      // An interval begins an animation. Lines without one add to it.
      if (!begun || animation.intervals.length > 0) animations.set(animation.id, animation);
      else {
        animations.set(animation.id, {
          ...begun,
          background: begun.background || animation.background,
          patterns: numbered([...begun.patterns, ...animation.patterns]),
          collisions: [...begun.collisions, ...animation.collisions],
        });
      }
    }
    const own = listed.picture ? [{ id: 0, method: 'base', picture: listed.picture, x: 0, y: 0, options: [] }] : [];
    const surface = {
      elements: numbered([...own, ...definitions.flatMap((definition) => definition.elements)]),
      collisions: definitions.flatMap((definition) => definition.collisions),
      animations: [...animations.values()].sort(byId),
    };
    if (definitions.some((definition) => definition.lowInFront)) surface.animations.reverse();
    this.merged.set(id, surface);
    return surface;
  }
}
