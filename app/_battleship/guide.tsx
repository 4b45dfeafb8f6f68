import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { HULL_IDS, pricesOf } from '@/lib/battleship/arsenal/hulls';
import { type Aim, type Weapon, WEAPONS } from '@/lib/battleship/arsenal/weapons';
import { MAX_FREE_CELLS, MAX_SHIP_SIZE, type Ruleset, TURN_ORDERS } from '@/lib/battleship/ruleset';
import type { Pose } from '@/lib/battleship/ship';
import { firstTurn, turnAfter } from '@/lib/battleship/shots';
import { type BySeat, type Seat, SEATS } from '@/lib/seat';
import { Chapter, ChapterLink, Figure, Figures } from '../_ui/chapter';
import { Link } from '../_ui/link';
import { Pending } from '../_ui/notices';
import { Diagram, type DiagramProps } from './board/diagram';
import { Glyph, WeaponSign } from './board/glyph';
import { PresetDetail } from './rules/cards';
import { HullEntry } from './rules/catalogue';
import { offeredAmong, usePresets } from './rules/summary';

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

function Diagrams({ names }: { names: readonly (keyof typeof DIAGRAMS)[] }): ReactNode {
  const t = useTranslations('guide.scenes');
  return (
    <Figures>
      {names.map((name) => (
        <Figure key={name} title={t(name)} caption={t(`${name}Detail`)}>
          <Diagram {...DIAGRAMS[name]} />
        </Figure>
      ))}
    </Figures>
  );
}

function Arsenal(): ReactNode {
  const t = useTranslations();
  const prices = pricesOf(
    offeredAmong(usePresets().data ?? []).find(({ ruleset }) => ruleset.fleet === 'bought')?.ruleset ?? {},
  );
  return (
    <Chapter id="bought" title={t('guide.bought')} lead={t('guide.boughtLead', { budget: prices.budget })}>
      <ul className="card grid grid-cols-[repeat(auto-fill,minmax(8.5rem,1fr))] gap-3 p-3 lg:grid-cols-4">
        {HULL_IDS.map((hull) => (
          <li key={hull} className="relative">
            <HullEntry hull={hull} prices={prices} />
          </li>
        ))}
      </ul>
      <Figures>
        {WEAPONS.map((weapon) => (
          <Figure
            key={weapon}
            title={
              <>
                <WeaponSign weapon={weapon} />
                {t(`weapons.${weapon}`)}
              </>
            }
            caption={`${t(`weapons.${weapon}Detail`)} ${t('weapons.reload', { rounds: prices.reloads[weapon] })}`}
          >
            <Diagram {...WEAPON_DIAGRAMS[weapon]} />
          </Figure>
        ))}
      </Figures>
      <p className="max-w-prose">{t('guide.boughtRounds')}</p>
    </Chapter>
  );
}

function Presets(): ReactNode {
  const t = useTranslations('guide');
  const { data: presets, error } = usePresets();
  return (
    <Chapter id="presets" title={t('presets')} lead={t('presetsLead')}>
      {!presets && <Pending problem={error} />}
      <Figures>
        {offeredAmong(presets ?? []).map((preset) => (
          <Link
            key={preset.id}
            href={`/create?rules=${preset.id}`}
            className="card p-3 wrap-anywhere hover:border-edge"
          >
            <bdi className="font-semibold">{preset.name}</bdi>
            <PresetDetail preset={preset} />
          </Link>
        ))}
      </Figures>
    </Chapter>
  );
}

export function GuideLinks(): ReactNode {
  const t = useTranslations('guide');
  return (['bought', 'presets'] as const).map((id) => <ChapterLink key={id} id={id} label={t(id)} />);
}

export function Guide(): ReactNode {
  const t = useTranslations();
  return (
    <>
      <Chapter id="basics" title={t('guide.basics')} lead={t('guide.basicsLead')}>
        <Diagrams names={['shots', 'apart', 'touching']} />
      </Chapter>
      <Chapter id="turns" title={t('guide.turns')} lead={t('guide.turnsLead')}>
        <Figures>
          {TURN_ORDERS.map((turns) => (
            <Figure key={turns} title={t(`rules.turns.${turns}`)} caption={t(`guide.${turns}`)}>
              <TurnTable turns={turns} />
            </Figure>
          ))}
        </Figures>
      </Chapter>
      <Chapter id="hunts" title={t('guide.hunts')} lead={t('guide.huntsLead')}>
        <div className="flex flex-wrap gap-2">
          <Link href="/daily" className="button">
            {t('levels.daily')}
          </Link>
          <Link href="/hunt" className="button">
            {t('menu.hide')}
          </Link>
        </div>
      </Chapter>
      <Chapter id="options" title={t('guide.options')} lead={t('guide.optionsLead')}>
        <Diagrams names={['salvo', 'namesHits']} />
      </Chapter>
      <Chapter
        id="free"
        title={t('guide.free')}
        lead={t('guide.freeLead', { size: MAX_SHIP_SIZE, cells: MAX_FREE_CELLS })}
      >
        <Diagrams names={['long', 'tiny']} />
      </Chapter>
      <Arsenal />
      <Presets />
    </>
  );
}
