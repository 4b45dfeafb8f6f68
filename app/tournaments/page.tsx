import type { ReactNode } from 'react';
import { titleMetadata } from '../_i18n/metadata';
import { Tournaments } from './tournaments';

export const generateMetadata = titleMetadata('tournament.all');

export default function TournamentsPage(): ReactNode {
  return <Tournaments />;
}
