import type { MouseEvent, ReactNode } from 'react';

/** A link between a game's table and its replay. It asks the server for no page, so the room stays connected. */
export function SameGameLink({
  href,
  onFollow,
  children,
}: {
  href: string;
  onFollow?: () => void;
  children: ReactNode;
}): ReactNode {
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    onFollow?.();
    history.pushState(null, '', href);
    scrollTo(0, 0);
  }
  return (
    <a href={href} className="button grow" onClick={follow}>
      {children}
    </a>
  );
}
