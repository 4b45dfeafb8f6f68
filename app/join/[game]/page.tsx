import type { ReactNode } from 'react';
import { titled } from '../../_i18n/titled';
import { Room } from '../../_room/room';

export const generateMetadata = titled('room.invitationTitle');

export default async function JoinPage({ params }: { params: Promise<{ game: string }> }): Promise<ReactNode> {
  const { game } = await params;
  return <Room key={game} game={game} invited />;
}
