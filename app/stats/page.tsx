import type { ReactNode } from 'react';
import { titleMetadata } from '../_i18n/metadata';
import { AllStatistics } from './statistics';

export const generateMetadata = titleMetadata('site.stats');

export default function StatsPage(): ReactNode {
  return <AllStatistics />;
}
