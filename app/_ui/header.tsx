import { BookOpen, ChartColumn, Crown, Plus, Users } from 'lucide-react';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Logo } from './emblem';
import { HEADER_SLOT } from './header-slot';
import { SettingsButton } from './settings';

const PLACES = [
  { href: '/create', label: 'create', Icon: Plus },
  { href: '/select', label: 'lobby', Icon: Users },
  { href: '/checkers', label: 'checkers', Icon: Crown },
  { href: '/rules', label: 'rules', Icon: BookOpen },
  { href: '/stats', label: 'stats', Icon: ChartColumn },
] as const;

export function Header(): ReactNode {
  const t = useTranslations('site');
  return (
    <header className="mx-auto flex h-10 max-w-[100rem] items-center justify-between px-2 roomy:h-14 roomy:px-6">
      <Link href="/" className="flex items-center gap-2 font-display text-lg font-bold tracking-tight sm:text-xl">
        <Logo className="size-7 sm:size-8" />
        <span className="max-[359px]:sr-only">{t('name')}</span>
      </Link>
      <nav aria-label={t('navigation')} className="group flex items-center">
        {PLACES.map(({ href, label, Icon }) => (
          <Link key={href} href={href} className="header-item max-lg:group-has-[#header-slot>*]:hidden">
            <Icon />
            <span className="max-lg:sr-only">{t(label)}</span>
          </Link>
        ))}
        <div id={HEADER_SLOT} className="flex items-center" />
        <SettingsButton />
      </nav>
    </header>
  );
}
