import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import type { LayoutRules } from '@/lib/battleship/ruleset';
import { CUSTOM_RULES } from '@/lib/protocol/limits';
import { RulesEditor } from '../_battleship/rules/editor';
import { FleetPicture } from '../_battleship/rules/fleet-picture';
import { usePresets } from '../_battleship/rules/presets';
import { useRulesSummary } from '../_battleship/rules/summary';
import { Choice } from '../_ui/choice';
import { Pending } from '../_ui/problem';

interface Props {
  /** A preset's id, or custom rules. */
  readonly rules: string | LayoutRules;
  readonly onChange: (rules: string | LayoutRules) => void;
}

export function RulesChoice({ rules, onChange }: Props): ReactNode {
  const t = useTranslations();
  const summaryOf = useRulesSummary();
  const { data: presets, error } = usePresets();
  const [edited, setEdited] = useState<LayoutRules | null>(null);
  if (!presets) return <Pending problem={error} />;

  function choose(id: string): void {
    if (typeof rules !== 'string') setEdited(rules);
    const startingPoint = edited ?? presets?.find((preset) => preset.id === rules)?.ruleset;
    onChange(id === CUSTOM_RULES && startingPoint ? startingPoint : id);
  }

  const cards = presets.map(({ id, name, description, ruleset }) => ({
    value: id,
    label: <bdi>{name}</bdi>,
    detail: (
      <span className="flex flex-col gap-2">
        <span>
          {summaryOf(ruleset)}. <bdi>{description}</bdi>
        </span>
        <FleetPicture ships={ruleset.ships} />
      </span>
    ),
  }));

  return (
    <div className="flex flex-col gap-2">
      <Choice
        legend={t('create.rules')}
        className="grid grid-cols-1 sm:grid-cols-2"
        options={[...cards, { value: CUSTOM_RULES, label: t('rules.custom'), detail: t('create.customDetail') }]}
        value={typeof rules === 'string' ? rules : CUSTOM_RULES}
        onChange={choose}
      />
      {typeof rules !== 'string' && <RulesEditor rules={rules} onChange={onChange} />}
    </div>
  );
}
