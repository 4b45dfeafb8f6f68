import './zod';
import { EyeOff } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { Seat } from '@/lib/seat';
import { isShared } from '../_browser/device';
import type { HeldSeat } from '../_browser/seats';
import { ConnectedRoom } from '../_room/connected-room';
import { useView } from '../_room/connection';
import { RoomLayout } from '../_room/room-layout';
import { useGameTitle } from '../_room/turn-alert';
import { PlayerName } from '../_ui/player-name';
import { ignoreSecondTap, TapGuard } from '../_ui/tap-guard';
import { DeviceConnection } from './connection';

/** Its button is not given the focus, or an Enter that is still held from the last shot would lift it. */
function Curtain({ next, onLift }: { next: Seat; onLift: () => void }): ReactNode {
  const t = useTranslations('device');
  const view = useView();
  const who = (): ReactNode => <PlayerName occupant={view.seats[next]} />;
  useGameTitle(view);
  return (
    <div className="mx-auto flex min-h-[calc(100dvh-8rem)] max-w-md flex-col items-center justify-center gap-4 px-4 text-center">
      <EyeOff className="size-16 text-muted" strokeWidth={1.25} />
      <div role="status" className="flex max-w-full flex-col gap-2">
        <h1 className="heading text-4xl">{t.rich('handTo', { who })}</h1>
        <p className="text-muted">{t('lookAway', { stage: view.stage, round: view.round })}</p>
      </div>
      <TapGuard isUnprompted meaning={next}>
        <button
          className="button button-primary mt-4 min-h-14 w-full text-lg"
          onClick={() => {
            onLift();
            ignoreSecondTap();
          }}
        >
          <span>{t.rich('lift', { who })}</span>
        </button>
      </TapGuard>
    </div>
  );
}

function Table({ connection }: { connection: DeviceConnection }): ReactNode {
  const view = useView();
  const [next] = view.awaiting;
  if (isShared(view) && view.you === 'guest' && next)
    return <Curtain next={next} onLift={() => connection.handTo(next)} />;
  return <RoomLayout key={view.you} />;
}

/** A game that this browser runs by itself, on the same screens as any other. */
export function DeviceRoom({ held }: { held: HeldSeat }): ReactNode {
  const [connection] = useState(() => new DeviceConnection(held.game));
  return (
    <ConnectedRoom connection={connection} held={held}>
      <Table connection={connection} />
    </ConnectedRoom>
  );
}
