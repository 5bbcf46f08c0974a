import { useLayoutEffect } from 'preact/hooks';

/** Acts on plain keys, except while a field has the focus or a dialog is open. A held key acts once. */
export function useKeys(actions: Record<string, () => unknown>): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const isBusy = (event.target as Element).closest('input, textarea, select, dialog');
      if (isBusy || event.ctrlKey || event.metaKey || event.altKey || !Object.hasOwn(actions, event.key)) return;
      event.preventDefault();
      if (!event.repeat) actions[event.key]();
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
}
