import { Crosshair } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Attempt } from '@/lib/battleship/hunts/protocol';
import { NameField } from '../../_ui/name-field';
import { ProblemLine } from '../../_ui/notices';
import type { HuntView } from './results';
import { useHunting } from './starting';

interface Props {
  readonly hunt: Pick<HuntView, 'id' | 'isDaily'>;
  readonly attempt: Attempt | null | undefined;
  /** Whether a hunt would be practice. */
  readonly isOpen: boolean;
}

/** Begins the reader's hunt, or goes back to it. */
export function HuntButton({ hunt, attempt, isOpen }: Props): ReactNode {
  const t = useTranslations();
  const hunting = useHunting();
  const label = attempt?.isOver ? 'hunt.yours' : attempt ? 'hunt.goOn' : isOpen ? 'hunt.practise' : 'hunt.begin';
  return (
    <form
      className="flex grow flex-col gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        hunting.run(hunt);
      }}
    >
      {!attempt && !hunt.isDaily && !isOpen && <NameField />}
      <button className={attempt?.isOver ? 'button' : 'button button-primary min-h-12 text-lg'}>
        <Crosshair />
        {t(hunting.busy && !attempt ? 'menu.starting' : label)}
      </button>
      <ProblemLine problem={hunting.problem} />
    </form>
  );
}
