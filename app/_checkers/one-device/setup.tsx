import { Bot, Globe } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useSearchParams } from 'next/navigation';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { drawBallot } from '@/lib/checkers/ballots';
import { type Line, lineOf, positionAt } from '@/lib/checkers/line';
import { COLOURS, startOf } from '@/lib/checkers/position';
import { BALLOT_RULES, VARIANTS } from '@/lib/checkers/variants';
import { MAX_NAME_LENGTH } from '@/lib/protocol/limits';
import { unwrapOrThrow } from '@/lib/refusal';
import { clockName } from '@/lib/room/time-control';
import { Link } from '../../_ui/link';
import { chosenTime, TimeChoice, type TimeChoiceProps } from '../../create/time-choice';
import { queryFor } from '../addresses';
import { Diagram } from '../board/diagram';
import { CLOCKS } from '../clocks';
import { useUsualVariant } from '../preferences';
import { RulesChoice } from '../variant-choice';
import { lastClockSetting, setLocalClock } from './local-clock';
import { endOfLocal, localCheckers, saveGame, useLocalGame } from './local-game';

interface Props {
  /** What the game goes on from, unless it is a new one. */
  readonly from: Line | undefined;
  readonly onStart: () => void;
}

function lastTimeChoice(): TimeChoiceProps['chosen'] {
  const clock = lastClockSetting();
  if (!clock) return {};
  return { pace: 'clock', clock, isCustomClock: !CLOCKS.map(clockName).includes(clockName(clock)) };
}

/** The rules, the two names, the clock, and the other ways to play from the same position. */
export function Setup({ from, onStart }: Props): ReactNode {
  const t = useTranslations('checkers');
  const [names, setNames] = useState(localCheckers.use().names);
  const current = useLocalGame();
  const [chosen, setChosen] = useState(lastTimeChoice);
  const time: TimeChoiceProps = {
    kind: 'checkers',
    clocks: CLOCKS,
    paces: ['none', 'clock'],
    chosen,
    choose: (change) => setChosen({ ...chosen, ...change }),
  };
  const [variant, setVariant] = useUsualVariant();
  const [wantsBallot, setWantsBallot] = useState(useSearchParams().get('rules') === BALLOT_RULES);
  const isBallot = !from && wantsBallot && variant === 'english';
  const query = isBallot ? `rules=${BALLOT_RULES}` : queryFor(from ? positionAt(from) : startOf(variant), false);

  function start(event: SyntheticEvent): void {
    event.preventDefault();
    const line = from ?? unwrapOrThrow(lineOf(startOf(variant), isBallot ? drawBallot(Math.random) : []));
    const isOtherVariant = line.start.variant !== (current?.line.start.variant ?? 'english');
    localCheckers.update(() => ({ names, ...(isOtherVariant && { near: VARIANTS[line.start.variant].firstMover }) }));
    const game = { line, undone: [], closed: null, startedAt: Date.now() };
    setLocalClock(game, chosenTime(time).clock);
    saveGame(game);
    onStart();
  }

  return (
    <form className="flex flex-col gap-3" onSubmit={start}>
      {from ? (
        <Diagram line={from} />
      ) : (
        <RulesChoice {...{ variant, isBallot }} onChange={setVariant} onBallot={setWantsBallot} />
      )}
      <div className="grid grid-cols-2 items-end gap-2">
        {COLOURS.map((colour) => (
          <label key={colour}>
            <span className="caption mb-1 block">{t('setup.name', { colour })}</span>
            <input
              dir="auto"
              className="field"
              autoComplete="off"
              maxLength={MAX_NAME_LENGTH}
              placeholder={t(`colours.${colour}`)}
              value={names[colour]}
              onChange={({ target }) => setNames({ ...names, [colour]: target.value })}
            />
          </label>
        ))}
      </div>
      <TimeChoice {...time} isBetweenPeople={false} />
      {current && current.line.moves.length > 0 && (
        <p className="text-sm text-damage">{t(endOfLocal(current) ? 'setup.replacesFinished' : 'setup.replaces')}</p>
      )}

      <button className="button button-primary min-h-12 text-lg">{t('setup.start')}</button>

      <div className="flex flex-wrap gap-2 *:grow">
        <Link href={`/create?${query}&opponent=computer`} className="button">
          <Bot />
          {t('setup.computer')}
        </Link>
        <Link href={`/create?${query}&opponent=friend`} className="button">
          <Globe />
          {t('setup.online')}
        </Link>
      </div>
    </form>
  );
}
