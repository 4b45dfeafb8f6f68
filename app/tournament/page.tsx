import { type ReactNode, Suspense } from 'react';
import { titleMetadata } from '../_i18n/metadata';
import { Loading } from '../_ui/notices';
import { TournamentAtAddress } from './tournament';

export const generateMetadata = titleMetadata('tournament.title');

/** The server sends this one page for /tournament, where one is created, and for every /tournament/ID. */
export default function TournamentPage(): ReactNode {
  return (
    <Suspense fallback={<Loading />}>
      <TournamentAtAddress />
    </Suspense>
  );
}
