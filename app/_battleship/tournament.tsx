import type { ReactNode } from 'react';
import type { BattleshipView, PresetListing } from '@/lib/battleship/protocol';
import { SEATS } from '@/lib/seat';
import { useClocks } from '../_room/clocks';
import { ClockFace } from '../_ui/clock-face';
import { Pending } from '../_ui/notices';
import { PlayerName } from '../_ui/player-name';
import type { TournamentPreset } from '../game-ui';
import { ShipStateIcon } from './battle/battle-layout';
import { useSpectatorView } from './battle/spectator';
import { offeredAmong, usePresets } from './rules/summary';

/** People fire at about half the cells before one of them has won. */
const SHARE_FIRED_AT = 0.5;
const SECONDS_A_SHOT = 5;
/** In a round of Salvo or Arsenal. */
const SHOTS_A_VOLLEY = 4;

function tournamentPresetOf({ id, name, ruleset }: PresetListing): TournamentPreset {
  const { width, height, fleet, salvo, turns } = ruleset;
  const shots = salvo || fleet === 'bought' ? SHOTS_A_VOLLEY : 1;
  return {
    id,
    name,
    isRankable: fleet !== 'free',
    moves: (SHARE_FIRED_AT * width * height) / shots,
    secondsAMove: SECONDS_A_SHOT * shots,
    isSimultaneous: turns === 'simultaneous',
    setupSeconds: 30,
  };
}

export function Presets({ children }: { children: (presets: readonly TournamentPreset[]) => ReactNode }): ReactNode {
  const { data: presets, error } = usePresets();
  return presets ? children(offeredAmong(presets).map(tournamentPresetOf)) : <Pending problem={error} />;
}

export function WatchedGame({ view }: { view: BattleshipView }): ReactNode {
  const { halves, summary } = useSpectatorView(view);
  const clocks = useClocks();
  return (
    <div className="grid grid-cols-1 gap-x-5 gap-y-3 sm:grid-cols-2">
      {SEATS.map((seat) => (
        <div key={seat} className="flex min-w-0 flex-col gap-2">
          <p className="flex items-center justify-between gap-2 text-xl font-semibold">
            <span className="truncate">
              <PlayerName occupant={view.seats[seat]} />
            </span>
            {clocks && <ClockFace {...clocks[seat]} />}
          </p>
          {halves[seat].board}
          <p aria-hidden className="flex flex-wrap gap-x-2 gap-y-1 [--scale:0.8rem]">
            {halves[seat].side.roster.map((ship, index) => (
              <ShipStateIcon key={index} ship={ship} isOwn={false} />
            ))}
          </p>
        </div>
      ))}
      <p className="col-span-full line-clamp-2 min-h-12 text-muted">{summary}</p>
    </div>
  );
}
