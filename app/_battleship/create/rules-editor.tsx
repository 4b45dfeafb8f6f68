import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { range } from '@/lib/arrays';
import { leastBudget, pricesOf } from '@/lib/battleship/arsenal/hulls';
import {
  allowsSalvo,
  countShips,
  FLEETS,
  MAX_BOARD_SIDE,
  MAX_BUDGET,
  MAX_SHIP_SIZE,
  MAX_SHIPS,
  mergeShips,
  MIN_BOARD_SIDE,
  normaliseRules,
  type Ruleset,
  SPACINGS,
  TURN_ORDERS,
} from '@/lib/battleship/ruleset';
import { Choice, Stepper, type StepperProps, Toggle } from '../../_ui/fields';
import { ShipCount } from '../rules/catalogue';

interface Props {
  /** All that was chosen, including what does not go with the rest just now. */
  readonly choices: Ruleset;
  readonly onChange: (choices: Ruleset) => void;
}

function Captioned(props: StepperProps): ReactNode {
  return (
    <div>
      <p aria-hidden className="caption mb-2">
        {props.label}
      </p>
      <Stepper {...props} />
    </div>
  );
}

function FixedFleet({ choices, onChange }: Props): ReactNode {
  const t = useTranslations('editor');
  const { ships } = choices;
  return (
    <fieldset className="min-w-0">
      <legend className="caption mb-2">{t('fleet', { ships: countShips(ships), most: MAX_SHIPS })}</legend>
      <div className="grid grid-cols-1 gap-x-8 gap-y-1.5 sm:grid-flow-col sm:grid-cols-2 sm:grid-rows-5">
        {range(MAX_SHIP_SIZE).map((index) => {
          const size = index + 1;
          const others = ships.filter(([other]) => other !== size);
          return (
            <ShipCount
              key={size}
              size={size}
              count={countShips(ships) - countShips(others)}
              most={MAX_SHIPS - countShips(others)}
              onChange={(count) => onChange({ ...choices, ships: mergeShips([...others, [size, count]]) })}
            />
          );
        })}
      </div>
    </fieldset>
  );
}

export function RulesEditor({ choices, onChange }: Props): ReactNode {
  const t = useTranslations();
  const rules = normaliseRules(choices);
  const set = (change: Partial<Ruleset>): void => onChange({ ...choices, ...change });
  return (
    <div className="card flex flex-col gap-5 p-3 sm:p-5">
      <div className="flex flex-wrap gap-x-6 gap-y-4">
        {(['width', 'height'] as const).map((side) => (
          <Captioned
            key={side}
            label={t(`editor.${side}`)}
            value={rules[side]}
            min={MIN_BOARD_SIDE}
            max={MAX_BOARD_SIDE}
            onChange={(cells) => set({ [side]: cells })}
          />
        ))}
        <Choice
          legend={t('editor.spacing')}
          options={SPACINGS.map((value) => ({ value, label: t(`rules.spacing.${value}`) }))}
          value={rules.spacing}
          onChange={(spacing) => set({ spacing })}
        />
      </div>
      <Choice
        legend={t('editor.fleets')}
        className="grid grid-cols-1 sm:grid-cols-3"
        options={FLEETS.map((value) => ({ value, label: t(`editor.${value}`), detail: t(`editor.${value}Detail`) }))}
        value={rules.fleet}
        onChange={(fleet) => set({ fleet })}
      />
      {rules.fleet === 'fixed' && <FixedFleet choices={choices} onChange={onChange} />}
      {rules.fleet === 'bought' && (
        <Captioned
          label={t('editor.budget')}
          value={pricesOf(rules).budget}
          min={leastBudget(rules)}
          max={MAX_BUDGET}
          onChange={(budget) => set({ budget })}
        />
      )}
      <Choice
        legend={t('editor.turns')}
        className="grid grid-cols-1 sm:grid-cols-3"
        options={TURN_ORDERS.map((value) => ({
          value,
          label: t(`rules.turns.${value}`),
          disabled: normaliseRules({ ...choices, turns: value }).turns !== value,
        }))}
        value={rules.turns}
        onChange={(turns) => set({ turns })}
      />
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        <Toggle
          label={t('editor.salvo')}
          detail={t(allowsSalvo(rules) ? 'rules.salvo' : 'editor.noSalvo')}
          isOn={rules.salvo}
          disabled={!allowsSalvo(rules)}
          onChange={(salvo) => set({ salvo })}
        />
        <Toggle
          label={t('editor.namesHits')}
          detail={t('rules.namesHits')}
          isOn={rules.namesHits}
          onChange={(namesHits) => set({ namesHits })}
        />
      </div>
    </div>
  );
}
