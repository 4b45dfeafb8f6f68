import { Zap } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import * as v from 'valibot';
import { useAction } from '../_browser/api';
import { stopSeeking, useQuickMatch } from '../_browser/new-game';
import { persisted } from '../_browser/persisted';
import { useSeeks } from '../_browser/seeks';
import { Choice, Toggle } from '../_ui/fields';
import { Link } from '../_ui/link';
import { ProblemLine } from '../_ui/notices';
import { KINDS, uiOf } from '../games';
import { USUAL_TIMER } from '@/lib/room/limits';
import { clockName } from '@/lib/room/time-control';
import { TimeRule } from '../_ui/time-words';

const [USUAL_KIND = 'battleship'] = KINDS;

const lastWish = persisted(
  'quickmatch',
  'browser',
  v.looseObject({
    kind: v.fallback(v.picklist(KINDS), USUAL_KIND),
    ranked: v.fallback(v.boolean(), false),
    time: v.fallback(v.string(), ''),
  }),
);

export function QuickMatch(): ReactNode {
  const t = useTranslations();
  const { kind, ranked, time } = lastWish.use();
  // Each more choice would divide the people who are waiting.
  const clocks = uiOf(kind).clocks.slice(1, -1);
  const clock = clocks.find((one) => clockName(one) === time);
  const { QuickRules } = uiOf(kind);
  const match = useQuickMatch();
  const seek = useSeeks().find(({ wish, isFound }) => wish && !isFound);
  const stop = useAction(stopSeeking);
  return (
    <form
      className="card grid grid-cols-1 items-end gap-3 p-3 sm:grid-cols-2 sm:gap-x-6 sm:p-4"
      onSubmit={(event) => {
        event.preventDefault();
        const chosen = new FormData(event.currentTarget).get('rules');
        // A game's name is the id of its usual rules. Without any, every preset of the first game will do.
        const rules = typeof chosen === 'string' ? chosen : kind;
        match.run({ ranked, clock, ...(rules !== USUAL_KIND && { rules }) });
      }}
    >
      <Choice
        legend={t('create.game')}
        className="grid auto-cols-fr grid-flow-col"
        options={KINDS.map((value) => ({ value, label: t(`games.${value}.name`) }))}
        value={kind}
        onChange={(chosen) => lastWish.update(() => ({ kind: chosen }))}
      />
      <Choice
        legend={t('time.title')}
        className="grid auto-cols-fr grid-flow-col whitespace-nowrap *:px-0!"
        options={[
          { value: '', label: t('timer.option', { seconds: USUAL_TIMER }) },
          ...clocks.map(clockName).map((value) => ({ value, label: value })),
        ]}
        value={clock ? time : ''}
        onChange={(chosen) => lastWish.update(() => ({ time: chosen }))}
      />
      {QuickRules && <QuickRules />}
      <p className="text-sm text-muted sm:col-span-2">
        <TimeRule kind={kind} time={clock ? { clock } : { timer: USUAL_TIMER }} />
      </p>
      <Toggle
        label={t('ranked.label')}
        detail={t('ranked.detail')}
        isOn={ranked}
        onChange={(isOn) => lastWish.update(() => ({ ranked: isOn }))}
      />
      <button className="button button-primary">
        <Zap />
        {t(match.busy ? 'menu.matching' : 'menu.quick')}
      </button>
      {seek && !match.busy && (
        <p className="flex flex-wrap items-center gap-x-3 text-sm sm:col-span-2">
          <Link href={`/game/${seek.game}`} className="grow leading-8 font-medium text-accent-ink underline">
            {t(seek.wish?.ranked ? 'seek.rankedTitle' : 'seek.title')}
          </Link>
          <button type="button" className="min-h-8 underline" onClick={() => stop.run(seek)}>
            {t('seek.stop')}
          </button>
        </p>
      )}
      <ProblemLine problem={match.problem ?? stop.problem} />
    </form>
  );
}
