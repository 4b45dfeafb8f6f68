import { Bell } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { type Action, useAction } from '../_browser/api';
import { usePlayerId } from '../_browser/player';
import { Prompt } from '../_ui/dialog';
import { Toggle } from '../_ui/fields';
import { ProblemLine } from '../_ui/notices';
import { obstacleToPush, pushChoice, turnPushOff, turnPushOn, useIsPushOn } from './push';

interface PushSwitch extends Action<[isOn: boolean]> {
  readonly hasPlayer: boolean;
  readonly isOn: boolean;
  /** What would make notifications work, where they cannot. */
  readonly remedy: string | null;
}

function usePushSwitch(): PushSwitch {
  const t = useTranslations('push.obstacles');
  const [player, locale] = [usePlayerId(), useLocale()];
  const change = useAction((isOn: boolean) => (isOn && player ? turnPushOn(player, locale) : turnPushOff()));
  const obstacle = obstacleToPush();
  const problem = obstacle ? null : change.problem;
  return { ...change, problem, hasPlayer: player !== null, isOn: useIsPushOn(player), remedy: obstacle && t(obstacle) };
}

export function PushSetting(): ReactNode {
  const t = useTranslations('push');
  const { hasPlayer, isOn, remedy, busy, run, problem } = usePushSwitch();
  if (!hasPlayer) return null;
  return (
    <div>
      <Toggle
        label={t('label')}
        detail={remedy ?? t(busy ? 'working' : 'detail')}
        isOn={isOn}
        disabled={remedy !== null}
        onChange={run}
      />
      <ProblemLine problem={problem} />
    </div>
  );
}

/** For a host who is waiting for a friend, or for the hunters of their fleet. */
export function PushOffer({ isForHunt = false }: { isForHunt?: boolean }): ReactNode {
  const t = useTranslations('push');
  const { hasPlayer, isOn, remedy, busy, run, problem } = usePushSwitch();
  // The remedies speak of moves, and a maker is told on the next visit in any case.
  if (!hasPlayer || (isForHunt && remedy)) return null;
  if (isOn || remedy)
    return (
      <p aria-live="polite" className="flex gap-2 text-sm text-muted">
        <Bell className="mt-0.5 shrink-0" />
        {remedy ?? t(isForHunt ? 'willTellHunted' : 'willTell')}
      </p>
    );
  return (
    <>
      <button className="button" onClick={() => run(true)}>
        <Bell />
        {t(busy ? 'working' : isForHunt ? 'whenHunted' : 'whenJoined')}
      </button>
      <ProblemLine problem={problem} />
    </>
  );
}

/** For a player who has moved, and whose opponent is not there to answer. It is asked once. */
export function PushPrompt(): ReactNode {
  const t = useTranslations();
  const { hasPlayer, remedy, busy, run, problem } = usePushSwitch();
  if (pushChoice.use().isAnswered || !hasPlayer) return null;
  return (
    <Prompt topic="push" question={remedy ?? t('push.question')}>
      <button className="button grow" onClick={() => pushChoice.update(() => ({ isAnswered: true }))}>
        {t(remedy ? 'site.close' : 'push.no')}
      </button>
      {!remedy && (
        <button className="button button-primary grow" onClick={() => run(true)}>
          <Bell />
          {t(busy ? 'push.working' : 'push.yes')}
        </button>
      )}
      <ProblemLine problem={problem} />
    </Prompt>
  );
}
