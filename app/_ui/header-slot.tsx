'use client';

import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';

const ID = 'header-slot';

/** The place in the header where a page can put its own buttons. */
export function HeaderSlot(): ReactNode {
  return <div id={ID} className="flex items-center" />;
}

/** Only for components that the server does not render. */
export function InHeader({ children }: { children: ReactNode }): ReactNode {
  const slot = document.getElementById(ID);
  return slot && createPortal(children, slot);
}
