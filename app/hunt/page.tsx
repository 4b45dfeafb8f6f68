import { type ReactNode, Suspense } from 'react';
import { titleMetadata } from '../_i18n/metadata';
import { Loading } from '../_ui/notices';
import { HuntAtAddress } from './shared-fleet';

export const generateMetadata = titleMetadata('levels.shared');

/** The server sends this one page for /hunt, where a fleet is hidden, and for every /hunt/ID. */
export default function HuntPage(): ReactNode {
  return (
    <Suspense fallback={<Loading />}>
      <HuntAtAddress />
    </Suspense>
  );
}
