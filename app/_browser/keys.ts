import { type FocusEvent, useEffect, useEffectEvent } from 'react';

/** Whether this letter was pressed alone, leaving the browser its shortcuts. Where a layout has no Latin letters, the key's place counts. */
export function isLetter(
  event: Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey'>,
  letter: string,
): boolean {
  const pressed = /^[ -~]$/.test(event.key) ? event.key : event.code.replace(/^Key/, '');
  return pressed.toLowerCase() === letter && !event.ctrlKey && !event.metaKey && !event.altKey;
}

/** Hears keys anywhere on the page, except while something is being typed or a dialog is open. */
export function useKeys(onKey: (event: KeyboardEvent) => void): void {
  const hear = useEffectEvent(onKey);
  useEffect(() => {
    function listener(event: KeyboardEvent): void {
      if (!(event.target instanceof Element && event.target.closest('input, textarea, select, dialog'))) hear(event);
    }
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}

/** Makes the cell that has the focus its grid's one stop for Tab. It goes past React, so that a tap has less to draw. */
export function moveTabStop({ currentTarget, target }: FocusEvent<HTMLElement>): void {
  currentTarget.querySelector('[tabindex="0"]')?.setAttribute('tabindex', '-1');
  target.tabIndex = 0;
}
