import { z } from 'zod';
import { remainingAt } from '../room/time-control';
import type { RoomView } from '../room/view';
import { bySeat, SEATS } from '../seat';
import { endingSchema, overviewSchema } from './room';

const MAX_WAIT_SECONDS = 60;

export const statusQuerySchema = z.object({
  /** The `seq` of the last status. The reply then waits until there is a newer one, or for `wait` seconds. */
  after: z.coerce.number().int().min(0).optional(),
  wait: z.coerce.number().min(0).max(MAX_WAIT_SECONDS).default(25),
});

const greetingSchema = z.object({ name: z.string(), message: z.string() });

export const sideSchema = greetingSchema.extend({ playerId: z.string().nullable() });

/** What a status holds, whatever the game. */
export const roomStatusSchema = z.object({
  game: z.string(),
  message: z.string(),
  rules: z.string(),

  public: z.boolean(),
  you: z.enum([...SEATS, 'guest']),
  turn: z.enum(['notready', ...SEATS, 'both', 'finished']),
  phase: z.enum([
    'NOTREADY',
    'NOTREADY_WITH_MAP',
    'CONFIG',
    'CONFIG_WAIT_OWNER',
    'CONFIG_WAIT_PLAYER',
    'OWNER',
    'PLAYER',
    'BOTH',
    'FINISHED',
  ]),
  round: z.int(),
  winner: z.enum([...SEATS, '']),
  ending: endingSchema.nullable(),
  next: z.string().nullable(),

  guests: z.array(greetingSchema),
  seq: z.int(),
  ...overviewSchema.pick({ ranked: true, timer: true, clock: true, days: true, offer: true, score: true }).shape,
  /** Until those who owe a move run out of time. */
  secondsLeft: z.number().nullable(),
  /** With a `clock`, each side's seconds. */
  remaining: z.record(z.enum(SEATS), z.number()).nullable(),
});
type RoomStatus = z.infer<typeof roomStatusSchema>;

const PLACING_PHASES = { both: 'CONFIG', owner: 'CONFIG_WAIT_OWNER', player: 'CONFIG_WAIT_PLAYER' } as const;
const PLAYING_PHASES = { both: 'BOTH', owner: 'OWNER', player: 'PLAYER' } as const;

function turnAndPhase({ stage, awaiting }: RoomView): Pick<RoomStatus, 'turn' | 'phase'> {
  const due = (awaiting.length === 1 && awaiting[0]) || 'both';
  switch (stage) {
    case 'waiting':
      return { turn: 'notready', phase: awaiting.includes('owner') ? 'NOTREADY' : 'NOTREADY_WITH_MAP' };
    case 'preparing':
      return { turn: 'notready', phase: PLACING_PHASES[due] };
    case 'playing':
      return { turn: due, phase: PLAYING_PHASES[due] };
    case 'finished':
      return { turn: 'finished', phase: 'FINISHED' };
  }
}

/** A view, as scripts get it over HTTP. */
export function roomStatusOf(view: RoomView, now: number): RoomStatus {
  const { game, message, rules, you, round, ending, next, seq, timer, clock, days, offer, score, deadline } = view;
  const remaining = remainingAt(view, now);
  return {
    ...{ game, message, rules, you, round, ending, next, seq, timer, clock, days, offer, score },
    ...turnAndPhase(view),
    public: view.public,
    ranked: view.ranked,
    winner: view.winner ?? '',
    guests: [...view.guests],
    secondsLeft: deadline === null ? null : Math.max(0, deadline - Math.max(now, view.since)) / 1_000,
    remaining: remaining && bySeat((seat) => remaining[seat] / 1_000),
  };
}
