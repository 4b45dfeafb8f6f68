import type { ReactNode } from 'react';
import { titleMetadata } from '../_i18n/titled';
import { Statistics } from './statistics';

export const generateMetadata = titleMetadata('site.stats');

export default function StatsPage(): ReactNode {
  return <Statistics />;
}
