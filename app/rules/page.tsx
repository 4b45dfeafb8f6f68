import type { ReactNode } from 'react';
import { titleMetadata } from '../_i18n/metadata';
import { Guides } from './guides';

export const generateMetadata = titleMetadata('guide.title');

export default function RulesPage(): ReactNode {
  return <Guides />;
}
