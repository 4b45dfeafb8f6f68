import type { ReactNode } from 'react';
import { titleMetadata } from '../_i18n/metadata';
import { OwnAccount } from './account';

export const generateMetadata = titleMetadata('account.title');

export default function AccountPage(): ReactNode {
  return <OwnAccount />;
}
