import { type ReactNode, Suspense } from 'react';
import { titleMetadata } from '../_i18n/metadata';
import { Loading } from '../_ui/notices';
import { Daily } from './daily';

export const generateMetadata = titleMetadata('levels.daily');

export default function DailyPage(): ReactNode {
  return (
    <Suspense fallback={<Loading />}>
      <Daily />
    </Suspense>
  );
}
