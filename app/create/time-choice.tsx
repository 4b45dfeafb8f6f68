import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { GameKind } from '@/lib/games';
import type { CreateRequest } from '@/lib/protocol/room';
import type { ClockSetting } from '@/lib/room/events';
import { DAYS, TIMERS, USUAL_DAYS, USUAL_TIMER } from '@/lib/room/limits';
import { clockName } from '@/lib/room/time-control';
import { Choice } from '../_ui/fields';
import { TimeRule } from '../_ui/time-words';
import type { Choices, Pace } from './choices';

const ROW = 'grid auto-cols-fr grid-flow-col whitespace-nowrap *:min-w-0! *:px-0!';
const CUSTOM = 'custom';
const CUSTOM_SECONDS = {
  initial: [
    10,
    15,
    30,
    45,
    90,
    ...[1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 25, 30, 45, 60, 90, 120, 180].map((minutes) => 60 * minutes),
  ].sort((a, b) => a - b),
  increment: [0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 30, 45, 60, 90, 120, 180],
};

/** What has been chosen of a game's time. The first of the `paces` is the usual one. */
export interface TimeChoiceProps {
  readonly kind: GameKind;
  readonly clocks: readonly ClockSetting[];
  readonly paces: readonly Pace[];
  readonly chosen: Pick<Choices, 'pace' | 'timer' | 'clock' | 'isCustomClock' | 'days'>;
  readonly choose: (change: TimeChoiceProps['chosen']) => void;
}

type ChosenTime = Pick<CreateRequest, 'timer' | 'clock' | 'days'>;

function paceIn({ paces, chosen }: TimeChoiceProps): Pace {
  return paces.find((pace) => pace === (chosen.pace ?? (chosen.timer && 'timer'))) ?? paces[0] ?? 'none';
}

/** As a request gives it. */
export function chosenTime(props: TimeChoiceProps): ChosenTime {
  const { timer, days = USUAL_DAYS, clock, isCustomClock } = props.chosen;
  const { clocks } = props;
  const isOffered = clock && (isCustomClock === true || clocks.map(clockName).includes(clockName(clock)));
  const times = {
    none: { timer: 0 },
    timer: { timer: timer || USUAL_TIMER },
    days: { days },
    clock: { clock: isOffered ? clock : clocks[2] },
  } as const;
  return times[paceIn(props)];
}

function ClockChoice({ clocks, chosen, choose, clock }: TimeChoiceProps & { clock: ClockSetting }): ReactNode {
  const t = useTranslations('time');
  const spanOf = (seconds: number): string =>
    t(
      'short',
      seconds > 0 && seconds % 60 === 0 ? { count: seconds / 60, unit: 'minute' } : { count: seconds, unit: 'second' },
    );
  return (
    <>
      <Choice
        legend={t('legends.clock')}
        className={ROW}
        options={[
          ...clocks.map(clockName).map((value) => ({ value, label: value })),
          { value: CUSTOM, label: t('custom') },
        ]}
        value={chosen.isCustomClock ? CUSTOM : clockName(clock)}
        onChange={(name) =>
          choose({ clock: clocks.find((one) => clockName(one) === name) ?? clock, isCustomClock: name === CUSTOM })
        }
      />
      {chosen.isCustomClock && (
        <div className="grid grid-cols-2 items-end gap-2">
          {(['initial', 'increment'] as const).map((field) => (
            <label key={field}>
              <span className="caption mb-1 block">{t(field)}</span>
              <select
                className="field"
                value={clock[field]}
                onChange={({ target }) => choose({ clock: { ...clock, [field]: Number(target.value) } })}
              >
                {CUSTOM_SECONDS[field].map((seconds) => (
                  <option key={seconds} value={seconds}>
                    {spanOf(seconds)}
                  </option>
                ))}
              </select>
            </label>
          ))}
        </div>
      )}
    </>
  );
}

/** `isBetweenPeople`: with no limit, one of them could claim the game, which has to be said. */
export function TimeChoice({ isBetweenPeople, ...props }: TimeChoiceProps & { isBetweenPeople: boolean }): ReactNode {
  const t = useTranslations();
  const { kind, paces, choose } = props;
  const [pace, time] = [paceIn(props), chosenTime(props)];
  return (
    <div className="flex flex-col gap-2.5">
      <Choice
        legend={t('time.title')}
        className={
          paces.length > 3 ? 'grid grid-cols-2 sm:grid-cols-4' : 'grid auto-cols-fr grid-flow-col *:justify-center'
        }
        options={paces.map((value) => ({
          value,
          label: t(value === 'timer' ? `games.${kind}.timerPace` : `time.paces.${value}`),
        }))}
        value={pace}
        onChange={(value) => choose({ pace: value })}
      />
      {time.days && (
        <Choice
          legend={t('time.legends.days')}
          className={ROW}
          options={DAYS.map((value) => ({ value, label: value }))}
          value={time.days}
          onChange={(days) => choose({ days })}
        />
      )}
      {time.clock && <ClockChoice {...props} clock={time.clock} />}
      {time.timer ? (
        <Choice
          legend={t(`games.${kind}.timerLegend`)}
          className={ROW}
          options={TIMERS.slice(1).map((value) => ({ value, label: t('timer.option', { seconds: value }) }))}
          value={time.timer}
          onChange={(timer) => choose({ timer, pace })}
        />
      ) : null}
      {(pace !== 'none' || isBetweenPeople) && (
        <p className="text-sm text-muted">
          <TimeRule kind={kind} time={time} />
        </p>
      )}
    </div>
  );
}
