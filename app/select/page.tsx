import type { ReactNode } from 'react';
import { titleMetadata } from '../_i18n/metadata';
import { Lobby } from './lobby';

export const generateMetadata = titleMetadata('lobby.title');

export default function SelectPage(): ReactNode {
  return <Lobby />;
}
