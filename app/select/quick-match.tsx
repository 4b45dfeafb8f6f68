import { Zap } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import * as v from 'valibot';
import { useQuickMatch } from '../_browser/new-game';
import { persisted } from '../_browser/persisted';
import { Choice, Toggle } from '../_ui/fields';
import { ProblemLine } from '../_ui/notices';
import { KINDS } from '../games';

const [USUAL_KIND = 'battleship'] = KINDS;

const lastWish = persisted(
  'quickmatch',
  'browser',
  v.looseObject({ kind: v.fallback(v.picklist(KINDS), USUAL_KIND), ranked: v.fallback(v.boolean(), false) }),
);

export function QuickMatch(): ReactNode {
  const t = useTranslations();
  const { kind, ranked } = lastWish.use();
  const match = useQuickMatch();
  return (
    <form
      className="card grid grid-cols-1 items-end gap-3 p-3 sm:grid-cols-2 sm:gap-x-6 sm:p-4"
      onSubmit={(event) => {
        event.preventDefault();
        // A game's name is the id of its usual rules. Without any, every preset of the first game will do.
        match.run({ ranked, ...(kind !== USUAL_KIND && { rules: kind }) });
      }}
    >
      <Choice
        legend={t('create.game')}
        className="grid auto-cols-fr grid-flow-col"
        options={KINDS.map((value) => ({ value, label: t(`games.${value}.name`) }))}
        value={kind}
        onChange={(chosen) => lastWish.update(() => ({ kind: chosen }))}
      />
      <Toggle
        label={t('ranked.label')}
        detail={t('ranked.detail')}
        isOn={ranked}
        onChange={(isOn) => lastWish.update(() => ({ ranked: isOn }))}
      />
      <button className="button button-primary sm:col-span-2">
        <Zap />
        {t(match.busy ? 'menu.matching' : 'menu.quick')}
      </button>
      <ProblemLine problem={match.problem} />
    </form>
  );
}
