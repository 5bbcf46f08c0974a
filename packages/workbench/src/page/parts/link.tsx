import type { JSX } from 'preact';
import { addressOf, go, hrefOf, useAddress, type Values, type View } from '../state/address.js';

type Props = { to?: Values; view?: View } & JSX.HTMLAttributes<HTMLAnchorElement>;

/** A link to another state of the page. With a modifier key it is the browser's to follow. */
export function Link({ to = {}, view, ...attributes }: Props) {
  useAddress();
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(to, view);
  }
  return <a {...attributes} href={hrefOf(addressOf(to, view))} onClick={follow} />;
}
