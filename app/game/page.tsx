import { type ReactNode, Suspense } from 'react';
import { titleMetadata } from '../_i18n/metadata';
import { RoomAtAddress } from '../_room/room-gate';
import { Loading } from '../_ui/notices';

export const generateMetadata = titleMetadata('room.title');

/** The server sends this one page for every /game/ID and /join/ID. */
export default function GamePage(): ReactNode {
  return (
    <Suspense fallback={<Loading />}>
      <RoomAtAddress />
    </Suspense>
  );
}
