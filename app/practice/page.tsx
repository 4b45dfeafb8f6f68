import type { ReactNode } from 'react';
import { titleMetadata } from '../_i18n/metadata';
import { Practice } from './practice';

export const generateMetadata = titleMetadata('practice.title');

export default function PracticePage(): ReactNode {
  return <Practice />;
}
