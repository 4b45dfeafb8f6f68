import {
  Flag,
  Lock,
  LockOpen,
  MessageCircle,
  MessageCircleOff,
  MonitorSmartphone,
  Pause,
  Play,
  RotateCcw,
} from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { type ReactNode, startTransition, useState } from 'react';
import { HANDOFF_FRAGMENT } from '@/lib/pages';
import type { HandoffCode } from '@/lib/protocol/room';
import type { Founded } from '@/lib/protocol/tournaments';
import { HANDOFF_MS } from '@/lib/room/limits';
import { api, useAction, useApi } from '../_browser/api';
import { clearFragment } from '../_browser/fragment';
import { ensurePlayer } from '../_browser/player';
import { usePlayerName } from '../_browser/preferences';
import { Confirm } from '../_ui/confirm';
import { Dialog } from '../_ui/dialog';
import { Notice, Pending, ProblemLine } from '../_ui/notices';
import { ShareLink } from '../_ui/share-link';
import { TapGuard } from '../_ui/tap-guard';
import { TournamentName } from '../_tournament/listing';
import type { LiveTournament } from './live';

function HandoffDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const t = useTranslations('tournament');
  // Each opening gets a code of its own, as an earlier one may have expired.
  const [opening] = useState(Math.random);
  const { data, error } = useApi<HandoffCode>([`/tournaments/${id}/handoff#${opening}`, {}], {
    revalidateOnFocus: false,
    revalidateOnReconnect: false,
  });
  return (
    <Dialog title={t('handOver')} onClose={onClose}>
      {data ? (
        <ShareLink
          label={t('handOverLink')}
          path={`/tournament/${id}${HANDOFF_FRAGMENT}${data.code}`}
          detail={t('handOverDetail', { minutes: HANDOFF_MS / 60_000 })}
          text={t('takeOver')}
        />
      ) : (
        <Pending problem={error} />
      )}
    </Dialog>
  );
}

/** It takes a tap, so that an app that opens links to preview them cannot use the code up. */
export function TakingOver({ tournament, code }: { tournament: LiveTournament; code: string }): ReactNode {
  const t = useTranslations('tournament');
  const naming = usePlayerName();
  const take = useAction(async () => {
    await ensurePlayer(naming.current());
    await tournament.send('organise', { code });
    clearFragment();
  });
  return (
    <Notice title={<TournamentName name={tournament.name} />} detail={t('takeOverDetail')}>
      <button className="button button-primary" onClick={() => take.run()}>
        {t('takeOver')}
      </button>
      <button className="button" onClick={clearFragment}>
        {t('justLook')}
      </button>
      <ProblemLine problem={take.problem} />
    </Notice>
  );
}

/** What the organiser does next: start it, hold it, or run it again. `query` is kept for the one that is run again. */
export function NextStep({ tournament, query = '' }: { tournament: LiveTournament; query?: string }): ReactNode {
  const t = useTranslations('tournament');
  const router = useRouter();
  const { stage, format, round, rounds, held, next } = tournament;
  const act = useAction(async (verb: string) => {
    if (verb !== 'again') return tournament.send(verb);
    const founded = await api<Founded>(`/tournaments/${tournament.tournament}/again`, {});
    startTransition(() => router.push(`/tournament/${founded.tournament}${query}`));
  });
  const verb = ({ open: 'start', running: held ? 'resume' : 'hold', finished: 'again' } as const)[stage];
  if (next ?? (verb === 'hold' && round === rounds)) return null;
  const Icon = { start: Play, resume: Play, hold: Pause, again: RotateCcw }[verb];
  return (
    <TapGuard isUnprompted={stage === 'finished'} meaning={verb}>
      <button className={verb === 'hold' ? 'button' : 'button button-primary'} onClick={() => act.run(verb)}>
        <Icon />
        {t(`steps.${verb}`, { format })}
      </button>
      <ProblemLine problem={act.problem} />
    </TapGuard>
  );
}

export function OrganiserPanel({
  tournament,
  children,
}: {
  tournament: LiveTournament;
  children: ReactNode;
}): ReactNode {
  const t = useTranslations('tournament');
  const { stage, format, rounds, standings, chat, code, locked, send } = tournament;
  // With an odd number, everyone also has a bye.
  const mostRounds = standings.length - 1 + (standings.length % 2);
  const [dialog, setDialog] = useState<'end' | 'handoff' | null>(null);
  const setChat = useAction(() => send('chat', { on: !chat }));
  const setEntry = useAction(() => send('entry', { on: locked }));
  const close = (): void => setDialog(null);
  const ending = stage === 'open' ? 'callOff' : 'end';
  return (
    <section className="card flex flex-col gap-2 p-3 sm:p-4 [&_.button]:justify-start [&_.button]:text-start">
      <h2 className="font-medium">{t('youOrganise')}</h2>
      <NextStep tournament={tournament} />
      {stage === 'open' && format === 'swiss' && standings.length > 1 && mostRounds < (rounds ?? 0) && (
        <p className="text-sm text-muted">{t('fewerRounds', { count: mostRounds })}</p>
      )}
      {children}
      {stage !== 'finished' && (
        <TapGuard meaning={`${stage} ${chat} ${code} ${locked}`}>
          <button className="button" onClick={() => setChat.run()}>
            {chat ? <MessageCircleOff /> : <MessageCircle />}
            {t(chat ? 'chatOff' : 'chatOn')}
          </button>
          {stage === 'running' && (locked || code) && (
            <button className="button" onClick={() => setEntry.run()}>
              {locked ? <LockOpen /> : <Lock />}
              {t(locked ? 'unlock' : 'lock')}
            </button>
          )}
          <ProblemLine problem={setChat.problem ?? setEntry.problem} />
          <button className="button" onClick={() => setDialog('handoff')}>
            <MonitorSmartphone />
            {t('handOver')}
          </button>
          <button className="button text-damage" onClick={() => setDialog('end')}>
            <Flag />
            {t(ending)}
          </button>
        </TapGuard>
      )}
      <p className="text-sm text-muted">{t('removeHint')}</p>
      {dialog === 'handoff' && <HandoffDialog id={tournament.tournament} onClose={close} />}
      {dialog === 'end' && (
        <Confirm title={t(ending)} verb={t(ending)} act={() => send('end')} onClose={close}>
          <p>{t(`${ending}Detail`)}</p>
        </Confirm>
      )}
    </section>
  );
}
