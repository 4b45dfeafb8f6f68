import { X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { usePathname, useRouter } from 'next/navigation';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import * as v from 'valibot';
import { gameIn, SCREEN } from '@/lib/pages';
import type { PlayerTournament } from '@/lib/protocol/socket';
import { api, useAction } from '../_browser/api';
import { persisted } from '../_browser/persisted';
import { playSound, SOUNDS } from '../_browser/sound';
import { useIsInView, useTitleAlert } from '../_browser/visibility';
import { Banner } from '../_ui/dialog';
import { Link } from '../_ui/link';
import { ProblemLine } from '../_ui/notices';
import { bidiIsolate } from '../_ui/player-name';

const games = v.fallback(v.array(v.string()), []);
/** The games that this tab has chimed for, and those that it has opened. */
const called = persisted('tournaments', 'tab', v.looseObject({ heard: games, opened: games }));
const REMEMBERED = 50;

/** Says whether it is news. */
function remember(list: 'heard' | 'opened', game: string): boolean {
  if (called.get()[list].includes(game)) return false;
  called.update((held) => ({ [list]: [game, ...held[list]].slice(0, REMEMBERED) }));
  return true;
}

/** It opens the game once, in a tab that is in view. Someone who has gone elsewhere since is only reminded. */
function CallToGame({ game }: { game: string }): ReactNode {
  const t = useTranslations('tournament');
  const router = useRouter();
  const isThere = gameIn(usePathname()) === game;
  const isInView = useIsInView();
  const call = useEffectEvent(() => {
    if (remember('heard', game)) playSound(SOUNDS.arrival);
    // A projector would show everyone the fleet.
    const isScreen = new URLSearchParams(location.search).has(SCREEN);
    if (isInView && !isScreen && remember('opened', game) && !isThere) router.push(`/game/${game}`);
  });
  useEffect(() => call(), [isInView]);
  useTitleAlert(!isThere && !isInView && t('gameIsOn'));
  if (isThere) return null;
  return (
    <Banner topic={game} message={<span className="font-medium">{t('gameIsOn')}</span>}>
      <Link href={`/game/${game}`} className="button button-primary">
        {t('toGame')}
      </Link>
    </Banner>
  );
}

/** On the tournament's own page, the player's card says it. */
function CallBack({ tournament, name }: PlayerTournament): ReactNode {
  const t = useTranslations('tournament');
  const send = useAction((verb: string) => api<undefined>(`/tournaments/${tournament}/${verb}`, {}));
  if (usePathname() === `/tournament/${tournament}`) return null;
  return (
    <Banner topic={tournament} message={t('missed', { name: bidiIsolate(name || t('title')) })}>
      <button className="button button-primary" onClick={() => send.run('join')}>
        {t('back')}
      </button>
      <button className="button button-icon" aria-label={t('leave')} onClick={() => send.run('leave')}>
        <X />
      </button>
      <ProblemLine problem={send.problem} />
    </Banner>
  );
}

/** Calls a player to their tournaments' games, on any page. */
export function TournamentCalls({ tournaments }: { tournaments: readonly PlayerTournament[] }): ReactNode {
  return tournaments.map((one) =>
    one.game ? (
      <CallToGame key={one.game} game={one.game} />
    ) : (
      one.isAbsent && <CallBack key={one.tournament} {...one} />
    ),
  );
}
