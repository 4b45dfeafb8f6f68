import type { ReactNode } from 'react';
import { TapGuard } from './tap-guard';

interface Props {
  readonly question: ReactNode;
  /** What is being asked, as a plain value. */
  readonly topic: string;
  readonly children: ReactNode;
}

/** A question that floats over the foot of the page, so that the board stays still. The children are its answers. */
export function Prompt({ question, topic, children }: Props): ReactNode {
  return (
    <div
      data-prompt
      className="card fixed inset-x-2 bottom-2 z-10 mx-auto flex max-w-md flex-wrap gap-2 border-accent-ink p-3 shadow-lg shadow-shade md:me-2 md:max-w-sm"
    >
      <p role="alert" className="w-full font-medium">
        {question}
      </p>
      <TapGuard isUnprompted meaning={topic}>
        {children}
      </TapGuard>
    </div>
  );
}
