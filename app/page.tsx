import { useTranslations } from 'next-intl';
import { type ReactNode, Suspense } from 'react';
import { Demonstration, PlayTheComputer } from './_battleship/front-page';
import { DailyButton } from './_battleship/hunts/daily-button';
import { OwnFleets } from './_battleship/hunts/own-fleets';
import { CheckersCard } from './_checkers/front-page';
import { Footer } from './_menu/footer';
import { ErasedNotice, OfflineNotice, OtherWays, WithPeople } from './_menu/ways-to-play';
import { FinishedGames, GamesUnderWay } from './_menu/your-games';
import { NameField } from './_ui/name-field';

export default function MenuPage(): ReactNode {
  const t = useTranslations('menu');
  return (
    <div className="page flex flex-col gap-4 pt-2 sm:gap-6 sm:pt-6">
      <OfflineNotice />
      <Suspense>
        <ErasedNotice />
      </Suspense>
      <GamesUnderWay />
      <div className="grid grid-cols-1 gap-x-12 gap-y-2.5 peer-[section]:[--taken:7rem] md:grid-cols-2 md:grid-rows-[auto_1fr] md:gap-y-4">
        <div className="flex flex-col gap-3">
          <h1 className="heading text-xl leading-6 sm:text-4xl sm:leading-tight">{t('headline')}</h1>
          <p className="text-pretty text-muted max-md:hidden">{t('lead')}</p>
        </div>
        <div className="md:col-2 md:row-[1/3] md:self-center">
          <Demonstration />
        </div>
        <div className="flex flex-col gap-2 sm:gap-2.5">
          <PlayTheComputer />
          <WithPeople />
          <DailyButton />
          <CheckersCard />
        </div>
      </div>
      <div className="grid grid-cols-1 items-end gap-x-12 gap-y-4 md:grid-cols-2">
        <OtherWays />
        <NameField />
      </div>
      <OwnFleets most={2} />
      <FinishedGames />
      <Footer />
    </div>
  );
}
