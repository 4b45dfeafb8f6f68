import { type ReactNode, Suspense } from 'react';
import { titleMetadata } from '../_i18n/metadata';
import { Loading } from '../_ui/notices';
import { NewGame } from './new-game';

export const generateMetadata = titleMetadata('create.title');

export default function CreatePage(): ReactNode {
  return (
    <Suspense fallback={<Loading />}>
      <NewGame />
    </Suspense>
  );
}
