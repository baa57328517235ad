import type { ComponentChildren } from 'preact';
import { Icon, type IconName } from './icons';

export function Card(props: {
  title: string;
  icon?: IconName;
  wide?: boolean;
  aside?: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <section class={props.wide ? 'card wide' : 'card'} aria-label={props.title}>
      <header>
        {props.icon && <Icon name={props.icon} />}
        <h2>{props.title}</h2>
        {props.aside}
      </header>
      {props.children}
    </section>
  );
}
