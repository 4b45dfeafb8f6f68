import { ChartColumn, Plus, Users } from 'lucide-react';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { SettingsButton } from './settings';
import { Emblem } from './emblem';

const PLACES = [
  { href: '/create', label: 'create', Icon: Plus },
  { href: '/select', label: 'lobby', Icon: Users },
  { href: '/stats', label: 'stats', Icon: ChartColumn },
] as const;

const ITEM = 'flex h-10 min-w-10 items-center justify-center gap-2 rounded-lg text-muted hover:text-ink sm:px-3';

export function Header(): ReactNode {
  const t = useTranslations('site');
  return (
    <header className="mx-auto flex h-10 max-w-[100rem] items-center justify-between px-2 roomy:h-14 roomy:px-6">
      <Link href="/" className="flex items-center gap-2 font-display text-lg font-bold tracking-tight sm:text-xl">
        <Emblem className="size-7 sm:size-8" />
        {t('name')}
      </Link>
      <nav aria-label={t('navigation')} className="flex">
        {PLACES.map(({ href, label, Icon }) => (
          <Link key={href} href={href} className={ITEM}>
            <Icon />
            <span className="max-sm:sr-only">{t(label)}</span>
          </Link>
        ))}
        <SettingsButton className={ITEM} />
      </nav>
    </header>
  );
}
