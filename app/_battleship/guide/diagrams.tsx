import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Aim, Weapon } from '@/lib/battleship/arsenal/weapons';
import type { Ruleset } from '@/lib/battleship/ruleset';
import type { Pose } from '@/lib/battleship/ship';
import { firstTurn, turnAfter } from '@/lib/battleship/shots';
import { type BySeat, type Seat, SEATS } from '@/lib/seat';
import type { DiagramProps } from '../board/diagram';
import { Glyph } from '../board/glyph';

const board = { width: 7, height: 5, spacing: 'apart' } as const;
const across = (x: number, y: number, size: number): Pose => ({ x, y, size, vertical: false });
const down = (x: number, y: number, size: number): Pose => ({ x, y, size, vertical: true });
const shell = (x: number, y: number): Aim => ({ weapon: 'shell', x, y });

const ships = [across(1, 1, 2), down(5, 1, 3)];
const hulls: Pose[] = [
  { hull: 'corsair', x: 2, y: 1, turns: 0, mirrored: false },
  { hull: 'cutter', x: 6, y: 2, turns: 1, mirrored: false },
];

export const DIAGRAMS = {
  shots: { board, ships, fired: [shell(3, 3), shell(5, 2), shell(0, 4)] },
  apart: { board, ships, fired: [shell(1, 1), shell(2, 1)] },
  touching: {
    board: { ...board, spacing: 'touching' },
    ships: [across(1, 1, 2), down(3, 1, 3)],
    fired: [shell(1, 1), shell(2, 1)],
  },
  salvo: { board, ships: [], aimed: [shell(1, 1), shell(3, 2), shell(5, 3)] },
  namesHits: { board, ships: [across(1, 2, 5)], fired: [shell(3, 2)] },
  long: { board, ships: [across(0, 1, 7), across(1, 3, 5)] },
  tiny: { board, ships: [across(1, 1, 1), across(5, 2, 1), across(2, 4, 1)] },
} satisfies Record<string, DiagramProps>;

export const WEAPON_DIAGRAMS: Readonly<Record<Weapon, DiagramProps>> = {
  shell: { board, ships: hulls, fired: [shell(3, 1)] },
  sonar: { board, ships: hulls, fired: [{ weapon: 'sonar', x: 2, y: 1 }] },
  torpedo: { board, ships: hulls, fired: [{ weapon: 'torpedo', x: 1, y: 2, direction: 'right' }] },
};

type Result = 'hit' | 'miss';

/** What each side's shot would do in each round, if it has one. */
const LUCK: readonly BySeat<Result>[] = [
  { owner: 'hit', player: 'miss' },
  { owner: 'hit', player: 'miss' },
  { owner: 'miss', player: 'hit' },
  { owner: 'miss', player: 'miss' },
  { owner: 'miss', player: 'hit' },
];

/** Who fires in each round. Null is both. */
function turnsUnder(turns: Ruleset['turns']): (Seat | null)[] {
  let next = firstTurn(turns, 0);
  return LUCK.map((luck) => {
    const turn = next;
    next = turn && turnAfter(turns, turn, [{ x: 0, y: 0, result: luck[turn] }]);
    return turn;
  });
}

export function TurnTable({ turns }: { turns: Ruleset['turns'] }): ReactNode {
  const t = useTranslations();
  const firers = turnsUnder(turns);
  return (
    <table className="w-fit text-sm text-muted">
      <tbody className="[&_th]:font-normal">
        <tr>
          <th scope="row" className="pe-2 text-start">
            {t('battle.round')}
          </th>
          {LUCK.map((_, round) => (
            <th key={round} scope="col">
              {round + 1}
            </th>
          ))}
        </tr>
        {SEATS.map((seat) => (
          <tr key={seat}>
            <th scope="row" className="pe-2 text-start">
              {t(`guide.sides.${seat}`)}
            </th>
            {LUCK.map((luck, round) => (
              <td key={round} className="size-8 border border-grid">
                {(firers[round] ?? seat) === seat && (
                  <span role="img" aria-label={t(`battle.result.${luck[seat]}`)} className="block size-8 bg-sea">
                    <Glyph shape={luck[seat]} />
                  </span>
                )}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
