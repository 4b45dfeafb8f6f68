'use client';

import clsx from 'clsx';
import {
  BookOpen,
  ChartColumn,
  Crown,
  House,
  Medal,
  Menu,
  Microscope,
  Plus,
  Radar,
  Trophy,
  UserRound,
  Users,
} from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { Dialog } from './dialog';
import { Link } from './link';
import { usePathname } from 'next/navigation';
import { useSeeks } from '../_browser/seeks';

/** A phone's header shows the first few, and has them all under More. */
const PLACES = [
  { href: '/create', label: 'site.create', Icon: Plus },
  { href: '/select', label: 'site.lobby', Icon: Users },
  { href: '/checkers', label: 'games.checkers.name', Icon: Crown },
  { href: '/rules', label: 'site.rules', Icon: BookOpen },
  { href: '/stats', label: 'site.stats', Icon: ChartColumn },
  { href: '/player', label: 'profile.title', Icon: UserRound },
] as const;
const PLACES_ON_A_PHONE = 2;
const HOME = { href: '/', label: 'room.menu', Icon: House } as const;
const TOURNAMENTS = { href: '/tournaments', label: 'tournament.all', Icon: Medal } as const;
const ANALYSIS = { href: '/checkers?view=analysis', label: 'checkers.study.menu', Icon: Microscope } as const;
const LEADERBOARD = { href: '/leaderboard', label: 'leaderboard.title', Icon: Trophy } as const;

/** They make way for a game's own buttons, until the screen is wide enough for both. */
export function Places(): ReactNode {
  const t = useTranslations();
  return PLACES.map(({ href, label, Icon }, index) => (
    <Link
      key={href}
      href={href}
      className={clsx(
        'header-item max-xl:group-has-[#header-slot>*]:hidden',
        index >= PLACES_ON_A_PHONE && 'max-lg:hidden',
      )}
    >
      <Icon />
      {t(label)}
    </Link>
  ));
}

export function MorePlaces(): ReactNode {
  const t = useTranslations();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        className="header-item max-sm:group-has-[#header-slot>*]:hidden lg:group-not-has-[#header-slot>*]:hidden xl:hidden"
        onClick={() => setOpen(true)}
      >
        <Menu />
        {t('site.more')}
      </button>
      {isOpen && (
        <Dialog
          title={t('site.name')}
          className="ms-auto me-2 mt-2 w-[min(20rem,100vw-1rem)]"
          onClose={() => setOpen(false)}
        >
          {[HOME, ...PLACES, TOURNAMENTS, LEADERBOARD, ANALYSIS].map(({ href, label, Icon }) => (
            <Link key={href} href={href} className="button justify-start gap-3" onClick={() => setOpen(false)}>
              <Icon />
              {t(label)}
            </Link>
          ))}
        </Dialog>
      )}
    </>
  );
}

/** Shows on every other page that quick match is still looking, and leads back to its game. */
export function SeekBadge(): ReactNode {
  const t = useTranslations('seek');
  const path = usePathname();
  const seek = useSeeks().find(({ wish, isFound }) => wish && !isFound);
  if (!seek || path === `/game/${seek.game}`) return null;
  return (
    <Link data-seeking href={`/game/${seek.game}`} className="header-item me-auto text-accent-ink">
      <Radar />
      <span className="max-[359px]:sr-only lg:max-2xl:sr-only">{t('badge')}</span>
    </Link>
  );
}
