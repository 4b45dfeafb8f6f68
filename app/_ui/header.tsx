import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { SettingsButton } from '../_settings/button';
import { HeaderSlot } from './header-slot';
import { Link } from './link';
import { MorePlaces, Places, SeekBadge } from './navigation';
import { Logo } from './notices';

export function Header(): ReactNode {
  const t = useTranslations();
  return (
    <header className="group/header mx-auto flex h-10 max-w-[100rem] items-center justify-between px-2 roomy:h-14 roomy:px-6">
      <Link href="/" className="flex items-center gap-2 font-display text-lg font-bold tracking-tight sm:text-xl">
        <Logo className="size-7 sm:size-8" />
        <span className="max-[359px]:sr-only max-sm:group-has-data-seeking/header:sr-only">{t('site.name')}</span>
      </Link>
      <SeekBadge />
      <nav aria-label={t('site.navigation')} className="group flex items-center">
        <Places />
        <HeaderSlot />
        <SettingsButton />
        <MorePlaces />
      </nav>
    </header>
  );
}
