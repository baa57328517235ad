import { openFile, pathOfName } from '../editor/documents';

/** A message of the engine's, in which each `dict/talk.txt:12` leads to that line. */
export function Linked({ text }: { text: string }) {
  const parts = text.split(/((?:(?:dict|tests)\/[^:]+|kibun\.ini|descript\.txt):\d+)/).map((part, index) => {
    const [name = '', line] = part.split(':');
    const path = index % 2 === 1 ? pathOfName(name) : undefined;
    if (!path) return part;
    return (
      <button class="link" onClick={() => openFile(path, Number(line))}>
        {part}
      </button>
    );
  });
  return <>{parts}</>;
}
