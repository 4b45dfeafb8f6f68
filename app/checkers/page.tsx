import type { ReactNode } from 'react';
import { OneDevice } from '../_checkers/one-device/one-device';
import { titleMetadata } from '../_i18n/metadata';

export const generateMetadata = titleMetadata('checkers.name');

export default async function CheckersPage({
  searchParams,
}: {
  searchParams: Promise<{ fen?: unknown }>;
}): Promise<ReactNode> {
  const { fen } = await searchParams;
  return <OneDevice fen={typeof fen === 'string' ? fen : undefined} />;
}
