import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { DEFAULT_PRESET } from '@/lib/battleship/limits';
import type { Ruleset } from '@/lib/battleship/ruleset';
import { CUSTOM_RULES } from '@/lib/protocol/limits';
import { RulesEditor } from '../_battleship/rules/editor';
import { PresetDetail } from '../_battleship/rules/preset-detail';
import { usePresets } from '../_battleship/rules/presets';
import { Choice } from '../_ui/choice';
import { Pending } from '../_ui/problem';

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

  const cards = presets.map((preset) => ({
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
