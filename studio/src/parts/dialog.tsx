// The browser's own dialogs and popovers, which bring their focus handling and Escape with them.
import { render, type ComponentChildren } from 'preact';
import { useId, useState } from 'preact/hooks';
import { t } from '../settings';

export function askForText(title: string, label: string, initial: string): Promise<string | undefined> {
  const dialog = document.body.appendChild(document.createElement('dialog'));
  dialog.ariaLabel = title;
  render(
    <Form onSubmit={({ text }) => dialog.close(text)}>
      <h2>{title}</h2>
      <label>
        {label}
        <input name="text" defaultValue={initial} required autofocus />
      </label>
      <div class="row end">
        <button type="button" onClick={() => dialog.close()}>
          {t('やめる', 'Cancel')}
        </button>
        <button class="primary">OK</button>
      </div>
    </Form>,
    dialog,
  );
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue.trim() || undefined);
    };
  });
}

/** Gives its fields by name, with the name and value of the button that was pressed. */
export function Form(props: {
  class?: string;
  onSubmit: (fields: Record<string, string | undefined>, form: HTMLFormElement) => unknown;
  children: ComponentChildren;
}) {
  return (
    <form
      class={props.class ?? 'stack'}
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        props.onSubmit(Object.fromEntries(new FormData(form, event.submitter)) as Record<string, string>, form);
      }}
    >
      {props.children}
    </form>
  );
}

/** A button, and the panel that it opens under itself. The panel's content is made afresh each time. */
export function Popover(props: {
  label: string;
  face: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}) {
  const id = useId();
  const [place, setPlace] = useState<{ top: number; right: number }>();
  const follow = (panel: HTMLElement, open: boolean) => {
    const button = panel.previousElementSibling?.getBoundingClientRect();
    setPlace(open && button ? { top: button.bottom + 6, right: Math.max(innerWidth - button.right, 8) } : undefined);
  };
  return (
    <>
      <button type="button" class={props.class} popovertarget={id} title={props.label} aria-label={props.label}>
        {props.face}
      </button>
      <div
        id={id}
        popover="auto"
        style={place}
        onBeforeToggle={(event) => follow(event.currentTarget, event.newState === 'open')}
      >
        {place && props.children}
      </div>
    </>
  );
}

export const closePopover = (inside: Element) => inside.closest<HTMLElement>('[popover]')?.hidePopover();
