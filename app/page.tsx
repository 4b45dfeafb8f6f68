import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Illustration, PlayTheComputer } from './_battleship/front-page';
import { WaysToPlay } from './_menu/ways-to-play';
import { GamesUnderWay, YourGames } from './_menu/your-games';
import { NameField } from './_ui/name-field';

export default function MenuPage(): ReactNode {
  const t = useTranslations('menu');
  return (
    <div className="page flex flex-col gap-8">
      <div className="grid grid-cols-1 items-center gap-x-12 md:grid-cols-2">
        <div className="flex flex-col gap-4 sm:gap-5">
          <h1 className="heading text-[1.75rem] leading-tight sm:text-4xl">{t('headline')}</h1>
          <GamesUnderWay otherwise={t('lead')} />
          <WaysToPlay>
            <PlayTheComputer />
          </WaysToPlay>
          <NameField />
        </div>
        <div className="max-md:hidden">
          <Illustration />
        </div>
      </div>
      <YourGames />
    </div>
  );
}
