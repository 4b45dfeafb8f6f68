import { type ReactNode, Suspense } from 'react';
import { CheckersViews } from '../_checkers/checkers-page';
import { titleMetadata } from '../_i18n/metadata';
import { Loading } from '../_ui/notices';

export const generateMetadata = titleMetadata('checkers.name');

export default function CheckersPage(): ReactNode {
  return (
    <Suspense fallback={<Loading />}>
      <CheckersViews />
    </Suspense>
  );
}
