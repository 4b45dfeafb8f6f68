import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo, useState } from 'react';
import * as v from 'valibot';
import { normaliseRules, type Ruleset } from '@/lib/battleship/ruleset';
import { CUSTOM_RULES, DEFAULT_PRESET } from '@/lib/protocol/limits';
import { Choice } from '../../_ui/fields';
import { Pending } from '../../_ui/notices';
import { NewGameForm } from '../../create/new-game-form';
import type { CreateFormProps } from '../../game-ui';
import { PresetDetail } from '../rules/cards';
import { offeredAmong, useOffered, usePresets } from '../rules/summary';
import { battleshipPreferences } from '../storage';
import { useRulesCheck, VerdictCard } from './rules-check';
import { RulesEditor } from './rules-editor';
import { CLOCKS } from '../clocks';
import { MAIN_LEVELS } from '@/lib/levels';

interface Props {
  /** A preset's id, or custom rules. */
  readonly rules: string | Ruleset;
  readonly onChange: (rules: string | Ruleset) => void;
}

/** A link can choose a preset that is far down the list. */
function revealChosen(list: HTMLElement | null): void {
  if (list?.querySelector('input')?.checked === false)
    list.querySelector(':checked')?.scrollIntoView({ block: 'center' });
}

export function RulesChoice({ rules, onChange }: Props): ReactNode {
  const t = useTranslations();
  const { data: presets, error } = usePresets();
  const [edited, setEdited] = useState<Ruleset | null>(null);
  if (!presets) return <Pending problem={error} />;

  function choose(id: string): void {
    if (typeof rules !== 'string') setEdited(rules);
    const [chosen, usual] = [rules, DEFAULT_PRESET].map((one) => presets?.find((preset) => preset.id === one)?.ruleset);
    const from = edited ?? chosen ?? usual;
    // The usual ships stand by for someone who goes from a fleet of their choosing to a fixed one.
    const ships = from?.ships.length ? from.ships : (usual?.ships ?? []);
    onChange(id === CUSTOM_RULES && from ? { ...from, ships } : id);
  }

  const cards = offeredAmong(presets).map((preset) => ({
    value: preset.id,
    label: <bdi>{preset.name}</bdi>,
    detail: <PresetDetail preset={preset} />,
  }));
  return (
    <div ref={revealChosen} className="flex flex-col gap-2">
      <Choice
        legend={t('create.rules')}
        className="grid grid-cols-1 sm:grid-cols-2 lg:grid-cols-3"
        options={[...cards, { value: CUSTOM_RULES, label: t('rules.custom'), detail: t('create.customDetail') }]}
        value={typeof rules === 'string' ? rules : CUSTOM_RULES}
        onChange={choose}
      />
      {typeof rules !== 'string' && <RulesEditor choices={rules} onChange={onChange} />}
    </div>
  );
}

/** A preset's id, or all that was chosen in the editor. */
const chosenRulesSchema = v.union([
  v.string(),
  v.custom<Ruleset>((rules) => v.is(v.object({ ships: v.array(v.unknown()) }), rules)),
]);

export function CreateForm(props: CreateFormProps): ReactNode {
  const { link, chosen, choose } = props;
  const choices = useOffered(v.is(chosenRulesSchema, chosen.rules) ? chosen.rules : (link.rules ?? DEFAULT_PRESET));
  const setChoices = (changed: string | Ruleset): void => choose({ rules: changed });
  const rules = useMemo(() => (typeof choices === 'string' ? choices : normaliseRules(choices)), [choices]);
  const fixedRules = typeof rules !== 'string' && rules.fleet === 'fixed' ? rules : null;
  const preset = usePresets().data?.find(({ id }) => id === rules);
  const rulesCheck = useRulesCheck(fixedRules);
  return (
    <NewGameForm
      {...props}
      usualLevel={battleshipPreferences.use().lastLevel}
      verdict={fixedRules && <VerdictCard rules={fixedRules} rulesCheck={rulesCheck} onChange={setChoices} />}
      clocks={CLOCKS}
      levels={MAIN_LEVELS}
      isRankable={preset !== undefined && preset.ruleset.fleet !== 'free'}
      isRefused={rulesCheck.isRefused}
      rulesFor={(level) => {
        if (level)
          battleshipPreferences.update(() => ({
            lastLevel: level,
            lastRules: typeof rules === 'string' ? rules : { ...rules },
          }));
        return { rules };
      }}
    >
      <RulesChoice rules={choices} onChange={setChoices} />
    </NewGameForm>
  );
}
