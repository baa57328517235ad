// Which of its shell's costumes one character wears.
import { scopeKey, type Costume, type ShellLook } from './look';

export class Wardrobe {
  private readonly costumes: Costume[];
  private readonly chosen: Set<Costume>;
  /** The categories of which several parts may be worn at once. */
  private readonly multiple: string[];

  constructor(look: ShellLook | undefined, scope: number) {
    this.costumes = look?.costumes.filter((costume) => costume.scope === scope) ?? [];
    this.chosen = new Set(this.costumes.filter((costume) => costume.worn));
    this.multiple = Object.entries(look?.descript ?? {})
      .filter(([key, value]) => key.startsWith(`${scopeKey(scope)}.bindoption`) && /,.*multiple/.test(value))
      .map(([, value]) => value.split(',')[0]?.trim() ?? '');
  }

  /** The numbers of their animations. */
  get worn(): Set<number> {
    return new Set([...this.chosen].flatMap((costume) => [costume.animation, ...costume.brings]));
  }

  /** `\![bind,category,name,state]`: no name is the whole category, and no state toggles. False if there is none. */
  change(category: string, name: string, state: string): boolean {
    const peers = this.costumes.filter((costume) => costume.category === category);
    const named = peers.filter((costume) => !name || costume.name === name);
    for (const costume of named) {
      const wear = state ? state === '1' : !this.chosen.has(costume);
      if (wear && !this.multiple.includes(category)) peers.forEach((peer) => this.chosen.delete(peer));
      if (wear) this.chosen.add(costume);
      else this.chosen.delete(costume);
    }
    return named.length > 0;
  }
}
