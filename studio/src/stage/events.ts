// What the stage asks of the ghost, as a baseware would.

export interface StageEvent {
  id: string;
  references: string[];
  /** Send it so often, or until it is answered. */
  times?: number;
  senderType?: 'raise' | 'embed';
  /** The answer is not to be played. */
  quiet?: boolean;
}

export interface Answer {
  status: number;
  script?: string;
}

export type Send = (event: StageEvent) => Promise<Answer | undefined>;

/** Each in turn, until one is answered with a script. */
export async function sendFirst(send: Send, ...events: StageEvent[]): Promise<void> {
  for (const event of events) if ((await send(event))?.script) return;
}

/** For a choice or an anchor, whose tag gave `id` and `extra`. */
export function linkEvents(kind: 'Choice' | 'Anchor', label: string, [id = '', ...extra]: string[]): StageEvent[] {
  if (id.startsWith('On')) return [{ id, references: extra }];
  return [
    { id: `On${kind}SelectEx`, references: [label, id, ...extra] },
    { id: `On${kind}Select`, references: [id] },
  ];
}
