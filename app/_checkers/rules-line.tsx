import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Checkers } from '@/lib/checkers/game';
import type { RulesProps } from '../game-ui';

export function RulesLine({ ruleset: { side, fen }, timer, isOpen }: RulesProps<Checkers>): ReactNode {
  const t = useTranslations('checkers');
  const parts = [
    t('name'),
    fen && t('setUp'),
    isOpen && t('hostPlays', { colour: side }),
    timer > 0 && t('aMove', { seconds: timer }),
  ];
  return parts.filter(Boolean).join(' · ');
}
