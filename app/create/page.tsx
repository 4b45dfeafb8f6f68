import type { ReactNode } from 'react';
import { titleMetadata } from '../_i18n/metadata';
import { NewGame } from './new-game';

export const generateMetadata = titleMetadata('create.title');

export default function CreatePage(): ReactNode {
  return <NewGame />;
}
