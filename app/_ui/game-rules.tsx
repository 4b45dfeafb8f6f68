import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Listing } from '@/lib/protocol/room';
import { uiOf } from '../games';

interface Props {
  readonly game: Pick<Listing, 'kind' | 'rules' | 'ruleset' | 'timer' | 'clock' | 'days' | 'ranked'>;
  /** Whether the reader could take a seat. */
  readonly isOpen?: boolean;
}

/** How a game is played, in one line. */
export function GameRules({ game, isOpen = false }: Props): ReactNode {
  const { kind, rules, ruleset, ranked } = game;
  const t = useTranslations('ranked');
  const { RulesLine } = uiOf(kind);
  return (
    <>
      {ranked && <span className="font-medium text-accent-ink">{t('label')} · </span>}
      <RulesLine rules={rules} ruleset={ruleset} time={game} isOpen={isOpen} />
    </>
  );
}
