import type { ReactNode } from 'react';
import { titled } from '../../_i18n/titled';
import { Room } from '../../_room/room';

export const generateMetadata = titled('room.title');

export default async function GamePage({ params }: { params: Promise<{ game: string }> }): Promise<ReactNode> {
  const { game } = await params;
  return <Room key={game} game={game} />;
}
