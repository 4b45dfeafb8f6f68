import type { ReactNode } from 'react';
import { titled } from '../_i18n/titled';
import { Lobby } from './lobby';

export const generateMetadata = titled('lobby.title');

export default function SelectPage(): ReactNode {
  return <Lobby />;
}
