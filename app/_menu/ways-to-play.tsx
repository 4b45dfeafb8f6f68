'use client';

import { Crown, Link2, Users, Zap } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Listing } from '@/lib/protocol/room';
import { useApi } from '../_browser/api';
import { useQuickMatch } from '../_browser/new-game';
import { Link } from '../_ui/link';
import { ProblemLine } from '../_ui/notices';
import { MENU_BUTTON, MenuButtonFace } from './menu-button';

/** `children` come first: the one obvious thing to do. */
export function WaysToPlay({ children }: { children: ReactNode }): ReactNode {
  const t = useTranslations();
  const match = useQuickMatch();
  const { data: open = [] } = useApi<Listing[]>('/games');
  return (
    <div className="flex flex-col gap-2.5">
      {children}
      <Link href="/create?opponent=friend" className={MENU_BUTTON}>
        <MenuButtonFace Icon={Link2} title={t('menu.friend')} detail={t('menu.friendDetail')} />
      </Link>
      <button className={MENU_BUTTON} onClick={() => match.run()}>
        <MenuButtonFace
          Icon={Zap}
          title={t('menu.quick')}
          detail={t(match.busy ? 'menu.matching' : 'menu.quickDetail')}
        />
      </button>
      <ProblemLine problem={match.problem} />
      <Link href="/select" className={MENU_BUTTON}>
        <MenuButtonFace
          Icon={Users}
          title={t('menu.stranger')}
          detail={t('menu.strangerDetail', { count: open.length })}
        />{' '}
      </Link>
      <Link href="/checkers" className={MENU_BUTTON}>
        <MenuButtonFace Icon={Crown} title={t('menu.checkers')} detail={t('menu.checkersDetail')} />
      </Link>
    </div>
  );
}
