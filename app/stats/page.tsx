import type { ReactNode } from 'react';
import { titled } from '../_i18n/titled';
import { Statistics } from './statistics';

export const generateMetadata = titled('site.stats');

export default function StatsPage(): ReactNode {
  return <Statistics />;
}
