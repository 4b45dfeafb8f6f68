import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { range } from '@/lib/arrays';
import { HULL_IDS, HULLS, pricesOf } from '@/lib/battleship/arsenal/hulls';
import { PLAN_IDS, readyMade } from '@/lib/battleship/arsenal/preset-fleets';
import { WEAPONS } from '@/lib/battleship/arsenal/weapons';
import { allowanceFor, type Manifest } from '@/lib/battleship/fleet';
import { MAX_SHIP_SIZE, MAX_SHIPS, type Ruleset } from '@/lib/battleship/ruleset';
import type { ShipKind } from '@/lib/battleship/ship';
import type { ApiError } from '../../_browser/api';
import { Stepper } from '../../_ui/fields';
import { ProblemLine } from '../../_ui/notices';
import { HullEntry, ShipCount } from '../rules/catalogue';

interface Props {
  readonly ruleset: Ruleset;
  readonly manifest: Manifest;
  readonly onChange: (manifest: Manifest) => void;
}

interface ShipCounter {
  readonly count: number;
  /** As many as the rest of the fleet leaves the means for. */
  readonly most: number;
  readonly onChange: (count: number) => void;
}

function counterOf({ ruleset, manifest, onChange }: Props, kind: ShipKind): ShipCounter {
  const others = manifest.filter((other) => other !== kind);
  const { used, allowed } = allowanceFor(ruleset, others);
  return {
    count: manifest.length - others.length,
    most: Math.min(MAX_SHIPS - others.length, Math.floor((allowed - used) / allowanceFor(ruleset, [kind]).used)),
    onChange: (count) => onChange([...others, ...Array<ShipKind>(count).fill(kind)]),
  };
}

function ReadyMade({ ruleset, manifest, onChange }: Props): ReactNode {
  const t = useTranslations('shipyard');
  const isHeld = (hulls: Manifest): boolean => hulls.toSorted().join() === manifest.toSorted().join();
  return (
    <div role="group" aria-label={t('readyMade')} className="flex flex-wrap gap-1.5">
      {PLAN_IDS.map((plan) => {
        const hulls = readyMade(ruleset, plan);
        return (
          <button
            key={plan}
            className="button flex-auto px-1.5 text-sm"
            aria-pressed={isHeld(hulls)}
            onClick={() => onChange(hulls)}
          >
            {t(`plans.${plan}`)}
          </button>
        );
      })}
    </div>
  );
}

function Hulls(props: Props): ReactNode {
  const t = useTranslations();
  const prices = pricesOf(props.ruleset);
  return WEAPONS.map((weapon) => (
    <div key={weapon} className="mt-1 flex flex-col gap-1.5 border-t border-line pt-2">
      <p className="text-sm text-muted">
        {t(`weapons.${weapon}Detail`)} {t('weapons.reload', { rounds: prices.reloads[weapon] })}
      </p>
      {HULL_IDS.filter((hull) => HULLS[hull].weapon === weapon).map((hull) => {
        const { count, most, onChange } = counterOf(props, hull);
        return (
          <div key={hull} className="flex items-center gap-1">
            <HullEntry hull={hull} prices={prices} />
            <Stepper label={t(`ships.${hull}`)} value={count} min={0} max={most} onChange={onChange} />
          </div>
        );
      })}
    </div>
  ));
}

function Sizes(props: Props): ReactNode {
  const { width, height } = props.ruleset;
  return range(Math.min(MAX_SHIP_SIZE, Math.max(width, height))).map((index) => (
    <ShipCount key={index} size={index + 1} {...counterOf(props, index + 1)} />
  ));
}

/** Where a player chooses their ships: hulls for money, or in free play straight ships by the cell. */
export function Shipyard({
  problem,
  startsOpen,
  ...props
}: Props & { problem: ApiError | null; startsOpen: boolean }): ReactNode {
  const t = useTranslations('shipyard');
  const [isOpen] = useState(startsOpen);
  const isBought = props.ruleset.fleet === 'bought';
  const { used, allowed } = allowanceFor(props.ruleset, props.manifest);
  return (
    <section className="card flex flex-col gap-2 px-3 pb-2 sm:px-4">
      <div className="sticky top-0 z-1 flex flex-wrap items-baseline justify-between gap-x-2 gap-y-1 bg-surface pt-2 pb-1">
        <h2 className="font-display text-lg leading-6 font-bold">{t('title')}</h2>
        <p aria-live="polite" className="text-sm">
          {t(isBought ? 'spent' : 'cells', { used, allowed })}
        </p>
        <span className="h-1 w-full rounded-full bg-line">
          <span className="block h-full rounded-full bg-accent" style={{ width: `${(100 * used) / allowed}%` }} />
        </span>
        <ProblemLine problem={problem} />
      </div>
      {isBought && <ReadyMade {...props} />}
      <details open={isOpen}>
        <summary className="py-1.5 font-medium">{t('shipByShip')}</summary>
        <div className="flex flex-col gap-1.5 pb-1">
          <p className="text-sm text-muted">{t(isBought ? 'sellFirst' : 'dropFirst')}</p>
          {isBought ? <Hulls {...props} /> : <Sizes {...props} />}
        </div>
      </details>
    </section>
  );
}
