import type { ReactNode } from 'react';
import { titleMetadata } from '../_i18n/metadata';
import { Privacy } from './privacy';

export const generateMetadata = titleMetadata('privacy.title');

export default function PrivacyPage(): ReactNode {
  return <Privacy />;
}
