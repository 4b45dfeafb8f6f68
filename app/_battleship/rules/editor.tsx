import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { countShips, mergeShips } from '@/lib/battleship/fleet-list';
import { range } from '@/lib/battleship/grid';
import { MAX_BOARD_SIDE, MAX_SHIP_SIZE, MAX_SHIPS, MIN_BOARD_SIDE, SPACINGS } from '@/lib/battleship/limits';
import type { LayoutRules } from '@/lib/battleship/ruleset';
import { shipName } from '@/lib/battleship/ship-class';
import { Choice } from '../../_ui/choice';
import { Stepper } from '../../_ui/stepper';
import { Silhouette } from '../board/silhouette';

interface Props {
  readonly rules: LayoutRules;
  readonly onChange: (rules: LayoutRules) => void;
}

function ShipCount({ size, rules, onChange }: Props & { size: number }): ReactNode {
  const t = useTranslations('editor');
  const others = rules.ships.filter(([other]) => other !== size);
  const count = countShips(rules.ships) - countShips(others);
  return (
    <div className="flex items-center gap-2">
      <span aria-hidden className="w-5 shrink-0 text-end text-sm text-muted">
        {size}
      </span>
      <span className="min-w-0 grow">
        <span className="block max-w-full" style={{ width: `${size}rem` }}>
          <Silhouette shipClass={shipName(size, 0, 1).shipClass} size={size} className={count ? '' : 'opacity-40'} />
        </span>
      </span>
      <Stepper
        label={t('ofSize', { size })}
        value={count}
        min={0}
        max={MAX_SHIPS - countShips(others)}
        onChange={(wanted) => onChange({ ...rules, ships: mergeShips([...others, [size, wanted]]) })}
      />
    </div>
  );
}

export function RulesEditor({ rules, onChange }: Props): ReactNode {
  const t = useTranslations();
  return (
    <div className="card flex flex-col gap-5 p-3 sm:p-5">
      <div className="flex flex-wrap gap-x-6 gap-y-4">
        {(['width', 'height'] as const).map((side) => (
          <div key={side}>
            <p aria-hidden className="caption mb-2">
              {t(`editor.${side}`)}
            </p>
            <Stepper
              label={t(`editor.${side}`)}
              value={rules[side]}
              min={MIN_BOARD_SIDE}
              max={MAX_BOARD_SIDE}
              onChange={(cells) => onChange({ ...rules, [side]: cells })}
            />
          </div>
        ))}
        <Choice
          legend={t('editor.spacing')}
          options={SPACINGS.map((value) => ({ value, label: t(`rules.spacing.${value}`) }))}
          value={rules.spacing}
          onChange={(spacing) => onChange({ ...rules, spacing })}
        />
      </div>
      <fieldset className="min-w-0">
        <legend className="caption mb-2">
          {t('editor.fleet', { ships: countShips(rules.ships), most: MAX_SHIPS })}
        </legend>
        <div className="grid grid-cols-1 gap-x-8 gap-y-1.5 sm:grid-flow-col sm:grid-cols-2 sm:grid-rows-5">
          {range(MAX_SHIP_SIZE).map((index) => (
            <ShipCount key={index} size={index + 1} rules={rules} onChange={onChange} />
          ))}
        </div>
      </fieldset>
    </div>
  );
}
