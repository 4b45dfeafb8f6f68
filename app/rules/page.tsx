import type { ReactNode } from 'react';
import { titleMetadata } from '../_i18n/titled';
import { Guide } from './guide';

export const generateMetadata = titleMetadata('guide.title');

export default function RulesPage(): ReactNode {
  return <Guide />;
}
