import type { ReactNode } from 'react';
import { gameMetadata } from '../../_i18n/metadata';
import { RoomGate } from '../../_room/room-gate';

export const generateMetadata = gameMetadata;

export default async function GamePage({ params }: { params: Promise<{ game: string }> }): Promise<ReactNode> {
  const { game } = await params;
  return <RoomGate key={game} game={game} />;
}
