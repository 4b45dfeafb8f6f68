import { type ReactNode, Suspense } from 'react';
import { POOLS } from '@/lib/games';
import { titleMetadata } from '../_i18n/metadata';
import { Loading } from '../_ui/notices';
import { Leaderboard } from './leaderboard';

export const generateMetadata = titleMetadata('leaderboard.title');

export default function LeaderboardPage(): ReactNode {
  return (
    <Suspense fallback={<Loading />}>
      <Leaderboard pools={POOLS} />
    </Suspense>
  );
}
