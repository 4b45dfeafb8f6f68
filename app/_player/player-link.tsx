import type { ReactNode } from 'react';
import { Link } from '../_ui/link';
import { type Nameable, PlayerName } from '../_ui/player-name';
import { Emblem } from './emblem';

interface Props {
  readonly occupant: (Nameable & { readonly playerId: string | null }) | null;
}

/** A name, with its emblem if it is a player's. */
export function MarkedName({ occupant }: Props): ReactNode {
  return (
    <>
      {occupant?.playerId && <Emblem player={occupant.playerId} className="me-1.5 size-[1.15em]" />}
      <PlayerName occupant={occupant} />
    </>
  );
}

/** The same, as a link to the profile. */
export function PlayerLink({ occupant }: Props): ReactNode {
  if (!occupant?.playerId) return <PlayerName occupant={occupant} />;
  return (
    <Link href={`/player/${occupant.playerId}`} className="underline decoration-edge underline-offset-2">
      <MarkedName occupant={occupant} />
    </Link>
  );
}
