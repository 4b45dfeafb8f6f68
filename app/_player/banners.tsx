import { X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { usePathname, useRouter } from 'next/navigation';
import { type ReactNode, useEffect } from 'react';
import * as v from 'valibot';
import { gameIn, huntPathOf } from '@/lib/pages';
import type { Overview } from '@/lib/protocol/room';
import type { PlayerState } from '@/lib/protocol/socket';
import { api, useAction, useApi } from '../_browser/api';
import { persisted } from '../_browser/persisted';
import { usePlayerName } from '../_browser/preferences';
import { playSound, SOUNDS } from '../_browser/sound';
import { useDecline, useJoin } from '../_room/joining';
import { Banner } from '../_ui/dialog';
import { Link } from '../_ui/link';
import { bidiIsolate } from '../_ui/player-name';
import { ProblemLine } from '../_ui/notices';
import { GameRules } from '../_ui/game-rules';
import { PlayerLink } from './player-link';
import { useIsInView } from '../_browser/visibility';

const games = v.fallback(v.array(v.string()), []);
/** The challenges that this tab has chimed for, and those that it has put off. */
const challenges = persisted('challenges', 'tab', v.looseObject({ heard: games, putOff: games }));
const REMEMBERED = 200;

function remember(list: 'heard' | 'putOff', game: string): void {
  challenges.update((held) => ({ [list]: [game, ...held[list]].slice(0, REMEMBERED) }));
}

function Challenge({ overview }: { overview: Overview }): ReactNode {
  const t = useTranslations();
  const router = useRouter();
  const naming = usePlayerName();
  const { game, seats } = overview;
  const join = useJoin(game, { onSeated: () => router.push(`/game/${game}`) });
  const decline = useDecline(game);
  useEffect(() => {
    if (challenges.get().heard.includes(game)) return;
    remember('heard', game);
    playSound(SOUNDS.arrival);
  }, [game]);

  const message = (
    <>
      <p className="font-medium">{t.rich('challenge.from', { who: () => <PlayerLink occupant={seats.owner} /> })}</p>
      <p className="text-muted">
        <GameRules game={overview} isOpen />
      </p>
    </>
  );
  return (
    <Banner topic={game} message={message}>
      <button className="button button-primary" onClick={() => join.run(naming.current())}>
        {t('rematch.accept')}
      </button>
      <button className="button" onClick={() => decline.run()}>
        {t('rematch.decline')}
      </button>
      <button className="button button-icon" aria-label={t('challenge.later')} onClick={() => remember('putOff', game)}>
        <X />
      </button>
      <ProblemLine problem={join.problem ?? decline.problem} />
    </Banner>
  );
}

/** On the hunt's own page the table says it. */
function Hunted({ hunt, name, shots, answer }: PlayerState['hunted'][number]): ReactNode {
  const t = useTranslations();
  const path = huntPathOf({ id: hunt, isDaily: false });
  const isShown = usePathname() === path;
  const seen = useAction(() => api(`/hunts/${hunt}/seen`, {}));
  const isInView = useIsInView();
  useApi(isShown && isInView ? [`/hunts/${hunt}/seen`, { name, shots, answer }] : null, { revalidateOnFocus: false });
  if (isShown) return null;
  return (
    <Banner topic={hunt} message={t(answer ? 'hunt.answered' : 'push.hunted', { name: bidiIsolate(name), shots })}>
      <Link href={path} className="button button-primary">
        {t('gameMenu.huntResults')}
      </Link>
      <button className="button button-icon" aria-label={t('site.close')} onClick={() => seen.run()}>
        <X />
      </button>
      <ProblemLine problem={seen.problem} />
    </Banner>
  );
}

/** Shows a player's challenges and results, one at a time. */
export function Banners({ challenges: offered, hunted }: Pick<PlayerState, 'challenges' | 'hunted'>): ReactNode {
  const shown = gameIn(usePathname());
  const { putOff } = challenges.use();
  const first = offered.find(({ game }) => game !== shown && !putOff.includes(game));
  if (first) return <Challenge key={first.game} overview={first} />;
  // It can wait until the player has left the table.
  const [result] = shown ? [] : hunted;
  return result && <Hunted key={result.hunt} {...result} />;
}
