import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { type ReactNode, startTransition, useRef, useState } from 'react';
import type { SharedFleet } from '@/lib/battleship/hunts/protocol';
import type { PresetListing, ShuffleReply } from '@/lib/battleship/protocol';
import type { Pose } from '@/lib/battleship/ship';
import { huntPathOf } from '@/lib/pages';
import { DEFAULT_PRESET } from '@/lib/protocol/limits';
import { Arrows } from '../_battleship/board/board';
import { OwnFleets } from '../_battleship/hunts/own-fleets';
import { useSharedFleet } from '../_battleship/hunts/results';
import { useArrangement } from '../_battleship/placing/arrangement';
import { PlacingButtons } from '../_battleship/placing/buttons';
import { PlacingBoard } from '../_battleship/placing/placing-board';
import { offeredAmong, usePresets } from '../_battleship/rules/summary';
import { inHandFor, withSeatValue } from '../_battleship/storage';
import { api, useAction, useApi } from '../_browser/api';
import { ensurePlayer } from '../_browser/player';
import { usePlayerName } from '../_browser/preferences';
import { useQuery } from '../_browser/query';
import { newToken } from '../_browser/seats';
import { Choice } from '../_ui/fields';
import { NameField } from '../_ui/name-field';
import { Pending, ProblemLine } from '../_ui/notices';
import { bidiIsolate } from '../_ui/player-name';
import { StatusBar } from '../_ui/status-bar';

interface Draft {
  readonly ships: Pose[];
  readonly arrange: (ships: Pose[]) => void;
  readonly deal: () => Promise<void>;
  readonly discard: () => void;
}

/** It outlasts a reload of this tab. */
function useHiddenDraft({ id, ruleset }: PresetListing): Draft {
  const inHand = inHandFor('hunt');
  const key = `hunt:${id}`;
  const arrange = (ships: Pose[]): void =>
    inHand.update(({ drafts }) => ({ drafts: withSeatValue(drafts, key, { dealt: ships, ships }) }));
  const ships = inHand.use().drafts[key]?.ships ?? [];
  const [visit] = useState(newToken);
  useApi<ShuffleReply>(ships.length > 0 ? null : [`/rules/shuffle#${visit}`, ruleset], {
    onSuccess: (dealt) => arrange(dealt.ships),
  });
  return {
    ships,
    arrange,
    deal: async () => arrange((await api<ShuffleReply>('/rules/shuffle', ruleset)).ships),
    discard: () => arrange([]),
  };
}

function Placing({
  preset,
  answered,
  children,
}: {
  preset: PresetListing;
  answered: SharedFleet | undefined;
  children: ReactNode;
}): ReactNode {
  const t = useTranslations();
  const [router, naming] = [useRouter(), usePlayerName()];
  const { ships, arrange, deal, discard } = useHiddenDraft(preset);
  const arrangement = useArrangement(preset.ruleset, ships, arrange);
  const [isCramped, setCramped] = useState(false);
  const shuffle = useAction(deal);
  const unanswered = useRef(new Map<Pose[], string>());
  const hide = useAction(async () => {
    await ensurePlayer(naming.current());
    const session = unanswered.current.get(ships) ?? newToken();
    unanswered.current.set(ships, session);
    const { hunt } = await api<{ hunt: string }>('/hunts', { rules: preset.id, ships, after: answered?.hunt, session });
    discard();
    // Back would otherwise find another fleet on the board, as if this one had been lost.
    startTransition(() =>
      router.replace(huntPathOf({ id: hunt, isDaily: false }) + (answered ? `?after=${answered.hunt}` : '')),
    );
  });
  const headline = answered ? t('hunt.hideFor', { name: bidiIsolate(answered.name) }) : t('hunt.hideHeadline');
  const detail = t(
    hide.busy
      ? 'placing.sending'
      : ships.length === 0
        ? 'placing.dealing'
        : arrangement.selected === null
          ? 'placing.hint.fixed'
          : 'placing.hintSelected',
  );
  return (
    <div className="mx-auto grid max-w-5xl grid-cols-1 gap-x-8 gap-y-2 px-2 pb-6 sm:grid-cols-[3fr_minmax(18rem,2fr)] sm:px-6 roomy:gap-y-4">
      <h1 className="sr-only">{t('menu.hide')}</h1>
      <div className="col-span-full">
        <StatusBar status={{ tone: 'due', headline, detail, refusal: arrangement.objection }} />
      </div>
      <div className="min-w-0 sm:[--room:max(14rem,100dvh-10.5rem)]">
        <PlacingBoard grid={preset.ruleset} arrangement={arrangement} isLocked={hide.busy} onCramped={setCramped} />
      </div>
      <div className="flex min-w-0 flex-col gap-3 roomy:pt-4.5">
        <PlacingButtons
          arrangement={arrangement}
          canMirror={false}
          onReady={() => hide.run()}
          onShuffle={() => {
            arrangement.select(null);
            shuffle.run();
          }}
        />
        <ProblemLine problem={hide.problem ?? shuffle.problem} />
        {isCramped && (
          <div className="flex gap-2 *:grow">
            <Arrows onStep={arrangement.nudge} />
          </div>
        )}
        <p className="text-sm text-muted">{t('hunt.hidingLead')}</p>
        {children}
        <p className="text-sm text-muted pointer-coarse:hidden">{t('placing.keys', { fleet: 'fixed' })}</p>
      </div>
    </div>
  );
}

/** `after` is the hunt that this one answers. */
export function Hiding({ after }: { after: string | null }): ReactNode {
  const t = useTranslations();
  const [query, change] = useQuery();
  const { data: answered, error: isUnknown } = useSharedFleet(after);
  const { data: presets, error } = usePresets();
  // A hunt is one shot at a time, so a salvo's rules would only repeat another's.
  const offered = offeredAmong(presets ?? []).filter(({ ruleset }) => ruleset.fleet === 'fixed' && !ruleset.salvo);
  const preset = [query.get('rules'), answered?.rules, DEFAULT_PRESET].flatMap((id) =>
    offered.filter((one) => one.id === id),
  )[0];
  if (!preset || (after && !answered && !isUnknown)) return <Pending problem={error} />;
  return (
    <Placing preset={preset} answered={answered}>
      <NameField />
      <Choice
        legend={t('hunt.fleet')}
        options={offered.map(({ id, name }) => ({ value: id, label: <bdi>{name}</bdi> }))}
        value={preset.id}
        onChange={(rules) => change({ rules })}
      />
      <OwnFleets />
    </Placing>
  );
}
