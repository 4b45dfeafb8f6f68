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
  const remember = (event: FocusEvent): void => void (path = event.composedPath());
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
