import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useAction } from '../_browser/api';
import { Dialog } from './dialog';
import { ProblemLine } from './notices';

interface Props {
  readonly title: string;
  /** The label of the button that does it. */
  readonly verb: string;
  readonly act: () => Promise<unknown>;
  readonly onClose: () => void;
  /** What will come of it. */
  readonly children: ReactNode;
}

/** Asks before something that cannot be undone. It is rendered apart, as its opener may stand in a form. */
export function Confirm({ title, verb, act, onClose, children }: Props): ReactNode {
  const t = useTranslations('site');
  const action = useAction(async () => {
    await act();
    onClose();
  });
  return createPortal(
    <div onSubmit={(event) => event.stopPropagation()}>
      <Dialog title={title} onClose={onClose}>
        {children}
        <div className="flex flex-wrap gap-2 *:grow">
          <button className="button" onClick={onClose}>
            {t('cancel')}
          </button>
          <button className="button border-damage text-damage" onClick={() => action.run()}>
            {action.busy ? t('working') : verb}
          </button>
        </div>
        <ProblemLine problem={action.problem} />
      </Dialog>
    </div>,
    document.body,
  );
}
