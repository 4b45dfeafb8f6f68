import { Move } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useRef, useState } from 'react';
import { isArranged } from '@/lib/battleship/fleet-editing';
import type { Battleship } from '@/lib/battleship/game';
import { kindOf, type Pose } from '@/lib/battleship/ship';
import { opponentOf, type Seat } from '@/lib/seat';
import { isShared } from '../../_browser/device';
import { useConnection } from '../../_room/connection';
import { useOutbox } from '../../_room/outbox';
import { useLastMoment } from '../../_room/server-time';
import { StatusLine } from '../../_room/status-line';
import { lazy } from '../../_ui/lazy';
import { useProblemText } from '../../_ui/notices';
import { PlayerName } from '../../_ui/player-name';
import type { Status } from '../../_ui/status-bar';
import { TapGuard } from '../../_ui/tap-guard';
import type { PlayScreenProps } from '../../game-ui';
import { Arrows } from '../board/board';
import { isAgainstComputer, PlacingBotChat } from '../bot-chat/bubble';
import { RulesCard } from '../rules/cards';
import { useArrangement } from './arrangement';
import { PlacingButtons } from './buttons';
import { useDraft } from './draft';
import { PlacingBoard } from './placing-board';

const Shipyard = lazy(() => import('./shipyard').then((loaded) => loaded.Shipyard));

export function Placing({ view, seat, panel }: PlayScreenProps<Battleship> & { seat: Seat }): ReactNode {
  const t = useTranslations('placing');
  const textOf = useProblemText();
  const connection = useConnection();
  const { draft, placed, dealingProblem, arrange, resumeFrom, shuffle, refit } = useDraft(view, seat);
  const [isRearranging, setRearranging] = useState(false);
  const [isCramped, setCramped] = useState(false);
  const hasTouched = useRef(false);
  const touch = (): void => void (hasTouched.current = true);
  const { fleet } = view.ruleset;
  const hasBotChat = isAgainstComputer(view, seat);
  const outbox = useOutbox<{ ships: Pose[]; arranged: boolean }>(({ id, move }) => connection.play({ id, move }));
  const standing = outbox.pending?.ships ?? placed;
  const isLocked = standing !== null && !isRearranging;
  const arrangement = useArrangement(view.ruleset, (isLocked ? standing : draft?.ships) ?? [], arrange);

  function ready(): void {
    arrangement.select(null);
    if (draft) outbox.send({ ships: draft.ships, arranged: isArranged(draft.dealt, draft.ships) });
    setRearranging(false);
  }

  // Someone who is still arranging has turned up, and must not forfeit.
  useLastMoment(view.tournament && !standing ? view.deadline : null, () => hasTouched.current && ready());

  function rearrange(): void {
    if (standing) resumeFrom(standing);
    setRearranging(true);
  }

  function status(): Status {
    const opponent = view.seats[opponentOf(seat)];
    const who = (): ReactNode => <PlayerName occupant={opponent} brief />;
    if (isLocked) {
      const detail = opponent ? t.rich('waitingForFleet', { who }) : t('waitingForOpponent');
      return { tone: 'calm', headline: t(outbox.pending ? 'sending' : 'placed'), detail };
    }
    const problem = outbox.refusal ?? shuffle.problem ?? dealingProblem;
    const news = opponent
      ? !isShared(view) &&
        !view.tournament &&
        t(view.awaiting.includes(opponentOf(seat)) ? 'opponentJoined' : 'opponentReady')
      : view.public && t('seeking');
    return {
      tone: 'due',
      headline: (
        <>
          {t('headline')} <span className="font-normal">{news}</span>
        </>
      ),
      detail: t(
        !draft ? 'dealing' : placed ? 'rearranging' : arrangement.selected === null ? `hint.${fleet}` : 'hintSelected',
      ),
      refusal: arrangement.objection ?? (problem && textOf(problem)),
    };
  }

  return (
    <div
      onPointerDownCapture={touch}
      onKeyDownCapture={touch}
      className="mx-auto grid max-w-5xl grid-cols-1 gap-x-8 gap-y-2 px-2 pb-6 sm:grid-cols-[3fr_minmax(18rem,2fr)] sm:px-6 squat:grid-cols-2 squat:grid-rows-[auto_1fr] squat:gap-x-3 squat:px-2 roomy:gap-y-4"
    >
      <div className="col-span-full squat:col-2">
        <StatusLine status={status()} />
        {hasBotChat && <PlacingBotChat view={view} seat={seat} ships={arrangement.ships.length} />}
      </div>
      <div
        className="min-w-0 squat:row-[1/3] squat:[--room:calc(100dvh-3rem)] roomy:sticky roomy:top-2 roomy:self-start roomy:[--room:max(14rem,100dvh-10.5rem-var(--voice))]"
        style={{ '--voice': hasBotChat ? '3rem' : '0rem' }}
      >
        <PlacingBoard grid={view.ruleset} arrangement={arrangement} isLocked={isLocked} onCramped={setCramped} />
      </div>
      <div className="flex min-w-0 flex-col gap-3 roomy:pt-4.5">
        <TapGuard meaning={isLocked}>
          {isLocked ? (
            // Not while a fleet is on its way, or it could come after the next one.
            <button className="button" disabled={outbox.pending !== null} onClick={rearrange}>
              <Move />
              {t('rearrange')}
            </button>
          ) : (
            <PlacingButtons
              arrangement={arrangement}
              canMirror={fleet === 'bought'}
              onReady={ready}
              onShuffle={() => {
                arrangement.select(null);
                shuffle.run();
              }}
            />
          )}
        </TapGuard>
        {isCramped && !isLocked && (
          <div className="flex gap-2 *:grow">
            <Arrows onStep={arrangement.nudge} />
          </div>
        )}
        {fleet !== 'fixed' && draft && !isLocked && (
          <Shipyard
            ruleset={view.ruleset}
            manifest={draft.ships.map(kindOf)}
            problem={refit.problem}
            startsOpen={view.stage !== 'waiting'}
            onChange={(manifest) => {
              arrangement.select(null);
              refit.run(manifest);
            }}
          />
        )}
        {panel}
        <RulesCard rules={view.rules} ruleset={view.ruleset} time={view} />
        <p className="text-sm text-muted pointer-coarse:hidden">{t('keys', { fleet })}</p>
      </div>
    </div>
  );
}
