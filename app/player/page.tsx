import { type ReactNode, Suspense } from 'react';
import { titleMetadata } from '../_i18n/metadata';
import { Loading } from '../_ui/notices';
import { ProfileAtAddress } from './profile';

export const generateMetadata = titleMetadata('profile.title');

/** The server sends this one page for /player, which is one's own, and for every /player/ID. */
export default function PlayerPage(): ReactNode {
  return (
    <Suspense fallback={<Loading />}>
      <ProfileAtAddress />
    </Suspense>
  );
}
