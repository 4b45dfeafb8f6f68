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

function takeFocus(element: EventTarget): boolean {
  if (!(element instanceof HTMLElement) || !element.isConnected || element.hasAttribute('tabindex')) return false;
  element.tabIndex = -1;
  element.dataset.holdsFocus = '';
  const release = (): void => ['tabindex', 'data-holds-focus'].forEach((name) => element.removeAttribute(name));
  element.focus({ preventScroll: true });
  if (document.activeElement === element) element.addEventListener('blur', release, { once: true });
  else release();
  return document.activeElement === element;
}

/**
 * When the control that has the focus is removed or disabled, gives the focus to the nearest thing around it that is
 * left. Tab then goes on from there, and a second Enter does nothing. Gives a function that stops this.
 */
export function keepFocus(): () => void {
  let path: EventTarget[] = [];
  const remember = (event: Event): void => void (path = event.composedPath());
  const observer = new MutationObserver(() => {
    const [control, ...around] = path;
    if (!(control instanceof Element) || (control.isConnected && !control.matches(':disabled'))) return;
    path = [];
    if (document.activeElement !== document.body && document.activeElement !== control) return;
    [...around.slice(0, around.indexOf(document.body)), ...document.querySelectorAll('main')].some(takeFocus);
  });
  addEventListener('focusin', remember);
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['disabled'] });
  return () => {
    removeEventListener('focusin', remember);
    observer.disconnect();
  };
}
