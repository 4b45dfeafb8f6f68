import type { ReactNode } from 'react';

/** The favicon, which is also the mark beside the name. */
export function Logo({ className }: { className: string }): ReactNode {
  return <span className={`block shrink-0 bg-[url(/icon.svg)] bg-contain ${className}`} />;
}
