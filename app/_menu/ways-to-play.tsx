'use client';

import { Bot, Crown, Link2, type LucideIcon, Users, Zap } from 'lucide-react';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { CUSTOM_RULES } from '@/lib/protocol/limits';
import type { Listing } from '@/lib/protocol/room';
import { useOffered, useRulesName } from '../_battleship/rules/presets';
import { useApi } from '../_browser/api';
import { useNewGame, useQuickMatch } from '../_browser/new-game';
import { preferences } from '../_browser/preferences';
import { ProblemLine } from '../_ui/problem';

const WAY = 'button justify-start gap-4 rounded-xl px-4 py-2.5 text-start';

function Way({
  Icon,
  title,
  detail,
  says,
}: {
  Icon: LucideIcon;
  title: string;
  detail: string;
  says?: string;
}): ReactNode {
  return (
    <>
      <Icon className="size-7" strokeWidth={1.75} />
      <span>
        <span className="block text-lg leading-6 font-semibold">{title}</span>
        {says && <span className="bubble my-0.5 w-fit border-transparent text-sm text-ink">{says}</span>}
        <span className="block text-sm font-normal">{detail}</span>
      </span>
    </>
  );
}

export function WaysToPlay(): ReactNode {
  const t = useTranslations();
  const newGame = useNewGame();
  const match = useQuickMatch();
  const { data: open = [] } = useApi<Listing[]>('/games');
  const { lastLevel, lastRules } = preferences.use();
  const rules = useOffered(lastRules);
  const rulesName = useRulesName(typeof rules === 'string' ? rules : CUSTOM_RULES);
  const against = t('menu.computerDetail', { level: t(`levels.${lastLevel}`), rules: rulesName });
  return (
    <div className="flex flex-col gap-2.5">
      <button className={`${WAY} button-primary`} onClick={() => newGame.run({ computer: lastLevel, rules })}>
        <Way
          Icon={Bot}
          title={t('menu.computer')}
          says={t('voice.menu')}
          detail={newGame.busy ? t('menu.starting') : against}
        />
      </button>
      <ProblemLine problem={newGame.problem} />
      <Link href="/create?opponent=computer" className="-mt-1 self-end px-1 text-sm leading-6 text-muted underline">
        {t('menu.otherRules')}
      </Link>
      <Link href="/create?opponent=friend" className={WAY}>
        <Way Icon={Link2} title={t('menu.friend')} detail={t('menu.friendDetail')} />
      </Link>
      <button className={WAY} onClick={() => match.run()}>
        <Way Icon={Zap} title={t('menu.quick')} detail={t(match.busy ? 'menu.matching' : 'menu.quickDetail')} />
      </button>
      <ProblemLine problem={match.problem} />
      <Link href="/select" className={WAY}>
        <Way Icon={Users} title={t('menu.stranger')} detail={t('menu.strangerDetail', { count: open.length })} />{' '}
      </Link>
      <Link href="/checkers" className={WAY}>
        <Way Icon={Crown} title={t('menu.checkers')} detail={t('menu.checkersDetail')} />
      </Link>
    </div>
  );
}
