'use client';

import { Bot, Link2, Users, Zap, type LucideIcon } from 'lucide-react';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { STRONGEST_LEVEL } from '@/lib/battleship/limits';
import type { Listing } from '@/lib/protocol/room';
import { useApi } from '../_browser/api';
import { useNewGame, useQuickMatch } from '../_browser/new-game';
import { ProblemLine } from '../_ui/problem';

const WAY = 'button justify-start gap-4 rounded-xl px-4 py-2.5 text-start';

function Way({ Icon, title, detail }: { Icon: LucideIcon; title: string; detail: string }): ReactNode {
  return (
    <>
      <Icon className="size-7" strokeWidth={1.75} />
      <span>
        <span className="block text-lg leading-6 font-semibold">{title}</span>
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
  const against = t('menu.computerDetail', { level: t(`levels.${STRONGEST_LEVEL}`) });
  return (
    <div className="flex flex-col gap-2.5">
      <button className={`${WAY} button-primary`} onClick={() => newGame.run({ computer: STRONGEST_LEVEL })}>
        <Way Icon={Bot} title={t('menu.computer')} detail={newGame.busy ? t('menu.starting') : against} />
      </button>
      <ProblemLine problem={newGame.problem} />
      <Link href="/create?opponent=friend" className={WAY}>
        <Way Icon={Link2} title={t('menu.friend')} detail={t('menu.friendDetail')} />
      </Link>
      <button className={WAY} onClick={() => match.run()}>
        <Way Icon={Zap} title={t('menu.quick')} detail={t(match.busy ? 'menu.matching' : 'menu.quickDetail')} />
      </button>
      <ProblemLine problem={match.problem} />
      <Link href="/select" className={WAY}>
        <Way Icon={Users} title={t('menu.stranger')} detail={t('menu.strangerDetail', { count: open.length })} />
      </Link>
    </div>
  );
}
