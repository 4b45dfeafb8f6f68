import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Checkers } from '@/lib/checkers/game';
import type { RulesProps } from '../game-ui';
import { useTimeName } from '../_ui/time-words';

export function RulesLine({
  ruleset: { side, fen, variant = 'english', ballot },
  time,
  isOpen,
}: RulesProps<Checkers>): ReactNode {
  const t = useTranslations('checkers');
  const parts = [
    t(`variants.${variant}.name`),
    ballot && t('ballot.name'),
    fen && t('setUp'),
    isOpen && t('hostPlays', { colour: side }),
    useTimeName('checkers', time),
  ];
  return parts.filter(Boolean).join(' · ');
}
