import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Checkers } from '@/lib/checkers/game';
import { Link } from '../_ui/link';
import type { RulesProps } from '../game-ui';
import { RulesLine } from './rules-line';

export function RulesCard(props: RulesProps<Checkers>): ReactNode {
  const t = useTranslations();
  return (
    <section className="card flex flex-col gap-2 p-3 sm:p-4">
      <h2 className="font-medium">
        <RulesLine {...props} />
      </h2>
      <p className="text-sm text-muted">
        {t('checkers.summary')}{' '}
        <Link href="/rules#checkers" className="underline">
          {t('rules.howToPlay')}
        </Link>
      </p>
    </section>
  );
}
