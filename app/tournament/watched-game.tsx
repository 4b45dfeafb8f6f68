import { useTranslations } from 'next-intl';
import { type ReactNode, use, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { Credentials } from '@/lib/protocol/room';
import { useApi } from '../_browser/api';
import { browserSecret } from '../_browser/seats';
import { ConnectionContext } from '../_room/connection';
import { SocketConnection } from '../_room/socket-connection';
import { Loading, Pending } from '../_ui/notices';
import { PlayerName } from '../_ui/player-name';
import { gameParts, type LiveTournament } from './live';

/** How long a game stays in view once it has ended. */
const LINGER_MS = 5_000;

function GuestsView({ credentials }: { credentials: Credentials }): ReactNode {
  const t = useTranslations();
  const [connection] = useState(() => new SocketConnection(credentials));
  const view = useStore(connection.state, (state) => state.view);
  const part = use(gameParts).find(({ kind }) => kind === view?.kind);
  useEffect(() => connection.open(), [connection]);
  if (!view || !part) return <Loading />;
  const { ending, winner, seats, stage, round } = view;
  return (
    <ConnectionContext value={connection}>
      <p className="mb-2 truncate text-center text-lg font-medium text-accent-ink">
        {ending
          ? t.rich(`notice.${ending}`, { who: () => <PlayerName occupant={winner && seats[winner]} /> })
          : stage === 'playing'
            ? t('tournament.screen.live')
            : t('watching.headline', { stage, round })}
      </p>
      <part.WatchedGame view={view} />
    </ConnectionContext>
  );
}

/** With a token of its own, so that it is a guest even where this browser has a seat, and the same one after a reload. */
function AsGuest({ game }: { game: string }): ReactNode {
  const t = useTranslations('tournament.screen');
  const [session] = useState(() => `${browserSecret()}.screen`);
  const { data, error } = useApi<Credentials>([`/games/${game}/connect/guest`, { name: t('title'), session }], {
    revalidateOnFocus: false,
  });
  return data ? <GuestsView credentials={data} /> : <Pending problem={error} />;
}

/** The game of the best player who is in one. It is followed to its end, unless another is asked for. */
export function useWatchedGame({ standings }: LiveTournament): { board: ReactNode; showAnother?: () => void } {
  const inPlay = [...new Set(standings.flatMap(({ game }) => game ?? []))];
  const [shown, setShown] = useState<string>();
  if (!shown && inPlay[0]) setShown(inPlay[0]);
  const hasEnded = shown !== undefined && !inPlay.includes(shown);
  useEffect(() => {
    if (!hasEnded) return;
    const timer = setTimeout(() => setShown(undefined), LINGER_MS);
    return () => clearTimeout(timer);
  }, [hasEnded]);
  const another = inPlay[(inPlay.indexOf(shown ?? '') + 1) % inPlay.length];
  return {
    board: shown && <AsGuest key={shown} game={shown} />,
    ...(another && another !== shown && { showAnother: () => setShown(another) }),
  };
}
