import type { ReactNode } from 'react';
import { titled } from '../_i18n/titled';
import { Guide } from './guide';

export const generateMetadata = titled('guide.title');

export default function RulesPage(): ReactNode {
  return <Guide />;
}
