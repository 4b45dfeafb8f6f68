import type { ReactNode } from 'react';
import { titleMetadata } from '../_i18n/titled';
import { OneDevice } from './one-device';

export const generateMetadata = titleMetadata('checkers.name');

export default async function CheckersPage({
  searchParams,
}: {
  searchParams: Promise<{ fen?: unknown }>;
}): Promise<ReactNode> {
  const { fen } = await searchParams;
  return <OneDevice fen={typeof fen === 'string' ? fen : undefined} />;
}
