import clsx from 'clsx';
import { Eye, MessageCircleOff, SendHorizontal } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useRef } from 'react';
import type { ChatLine } from '@/lib/protocol/chat';
import { MAX_MESSAGE_LENGTH } from '@/lib/protocol/limits';
import { isSeat } from '@/lib/seat';
import { api, useAction } from '../_browser/api';
import { preferences, withoutControls } from '../_browser/preferences';
import { newToken } from '../_browser/seats';
import { ProblemLine, useProblemText } from '../_ui/notices';
import { PlayerName } from '../_ui/player-name';
import { ignoreSecondTap } from '../_ui/tap-guard';
import { chatStorage, useShownLines } from './chat-lines';
import { useConnection, useRoom, useView } from './connection';
import { useJoined } from '../_tournament/joined';
import { useIsSafeMode } from '../_browser/site';
import { ReportButton } from '../_report/report-button';

const NOTICES_IN_A_ROW = 3;

/** Keeps notices from drowning what people say: of a run only the last few stay, and "has fired" only while it is news. */
function thinned(lines: readonly ChatLine[], since: number): ChatLine[] {
  const current = lines.filter((line) => !('code' in line) || line.code !== 'moved' || line.time > since);
  return current.filter((line, index) => {
    const following = current.slice(index + 1, index + 1 + NOTICES_IN_A_ROW);
    return 'by' in line || following.length < NOTICES_IN_A_ROW || following.some((other) => 'by' in other);
  });
}

function ChatLineItem({ line }: { line: ChatLine }): ReactNode {
  const t = useTranslations();
  const member = useRoom((state) => state.member);
  const { game } = useConnection().credentials;
  if ('code' in line) {
    return (
      // The status line has said it already.
      <p aria-live="off" className="text-[0.8125rem] text-muted">
        {t.rich(`notice.${line.code}`, { who: () => <PlayerName occupant={line.about} /> })}
      </p>
    );
  }
  return (
    <p className="overflow-hidden wrap-anywhere">
      <span className={clsx('font-semibold', line.by !== member && isSeat(line.by) && 'text-accent-ink')}>
        <PlayerName occupant={line} />
      </span>{' '}
      {!isSeat(line.by) && <span className="text-xs text-muted">{t('chat.guest')} </span>}
      <bdi>{line.message}</bdi>
      {line.by !== member && (
        <ReportButton
          subject={{ game, line: line.time }}
          quote={line.message}
          label={t('report.message')}
          className="inline-grid size-6 place-items-center align-middle text-xs text-muted -outline-offset-2 hover:text-ink"
          isIconOnly
        />
      )}
    </p>
  );
}

function EarlierLines(): ReactNode {
  const t = useTranslations();
  const connection = useConnection();
  const read = useAction(async () => connection.readEarlierChat?.());
  if (useRoom(({ earlierLines }) => earlierLines) === 0) return null;
  return (
    <>
      <button className="button min-h-8 text-sm" onClick={() => read.run()}>
        {t(read.busy ? 'site.loading' : 'chat.earlier')}
      </button>
      <ProblemLine problem={read.problem} />
    </>
  );
}

function ChatLog(): ReactNode {
  const t = useTranslations('chat');
  const { game, chat, since } = useView();
  const lines = thinned(useShownLines(), since);
  const latest = chat.findLast((line) => 'by' in line)?.time;
  useEffect(() => {
    if (latest) chatStorage.update(({ readUpTo }) => ({ readUpTo: { ...readUpTo, [game]: latest } }));
  }, [game, latest]);

  // A reversed column stays scrolled to its end as it grows, unless the reader has scrolled up.
  return (
    <div
      role="log"
      tabIndex={0}
      aria-label={t('messages')}
      className="flex min-h-0 grow flex-col-reverse overflow-y-auto text-sm"
    >
      <div className="flex flex-col gap-1">
        <EarlierLines />
        {lines.length === 0 && <p className="text-muted">{t('empty')}</p>}
        {lines.map((line) => (
          <ChatLineItem key={line.time} line={line} />
        ))}
      </div>
    </div>
  );
}

const PHRASES = { during: ['luck', 'shot', 'ouch'], after: ['game', 'played', 'thanks'] } as const;

function Composer(): ReactNode {
  const t = useTranslations('chat');
  const { game, session } = useConnection().credentials;
  const draft = chatStorage.use().drafts[game] ?? '';
  const isSafeMode = useIsSafeMode();
  const phrases = PHRASES[useView().stage === 'finished' ? 'after' : 'during'];
  const unanswered = useRef<{ message: string; id: string }>(null);

  const edit = (change: (text: string) => string): void =>
    chatStorage.update(({ drafts }) => ({ drafts: { ...drafts, [game]: change(drafts[game] ?? '') } }));

  const send = useAction(async (message: string) => {
    // The same id again, in case the last try was stored and only its reply was lost.
    if (unanswered.current?.message !== message) unanswered.current = { message, id: newToken() };
    await api(`/games/${game}/${session}/chat`, unanswered.current);
    unanswered.current = null;
    edit((text) => (text.startsWith(message) ? text.slice(message.length) : text));
  });

  return (
    <>
      <ProblemLine problem={send.problem} />
      <div className="flex flex-wrap gap-1">
        {phrases.map((phrase) => (
          <button
            key={phrase}
            className="min-h-8 grow rounded-full border border-line px-2 text-[0.8125rem] hover:border-edge"
            onClick={() => {
              send.run(t(`phrases.${phrase}`));
              ignoreSecondTap();
            }}
          >
            {t(`phrases.${phrase}`)}
          </button>
        ))}
      </div>
      <form
        hidden={isSafeMode}
        className="flex gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          if (draft.trim()) send.run(draft);
        }}
      >
        <input
          dir="auto"
          className="field"
          aria-label={t('message')}
          placeholder={t('message')}
          enterKeyHint="send"
          autoComplete="off"
          maxLength={MAX_MESSAGE_LENGTH}
          value={draft}
          onChange={({ target }) => edit(() => withoutControls(target.value))}
        />
        <button className="button button-icon" aria-label={t('send')}>
          <SendHorizontal />
        </button>
      </form>
    </>
  );
}

function Guests(): ReactNode {
  const t = useTranslations('chat');
  const { guests, guestRule } = useView();
  const watching = useRoom((state) => state.watching);
  // A name can be abuse too.
  const named = guestRule === 'open' ? watching : [];
  return (
    <p
      tabIndex={watching.length > 2 ? 0 : undefined}
      className="max-h-10 min-w-0 grow overflow-y-auto text-[0.8125rem] wrap-anywhere text-muted"
    >
      <Eye className="me-1 inline" />
      {t('watching', { guests: watching.length })} {named.length < watching.length && watching.length}
      {named.map((guest, index) => (
        <span key={guest}>
          {index > 0 && ', '}
          <PlayerName occupant={guests[guest] ?? null} />
        </span>
      ))}
    </p>
  );
}

/** Fills the height that it is given. */
export function Chat(): ReactNode {
  const t = useTranslations('chat');
  const { muted } = preferences.use();
  const { tournament, you, guestRule } = useView();
  const isOff = useJoined(tournament?.id)?.hasChat === false;
  const code = isOff ? 'chat_off' : you === 'guest' && guestRule !== 'open' && 'guests_quiet';
  const textOf = useProblemText();
  return (
    <div className="flex min-h-0 grow flex-col gap-2">
      <div className="flex items-center gap-2 border-b border-line pb-2">
        <Guests />
        <button
          className="button min-h-8 px-2 text-sm"
          aria-pressed={muted}
          onClick={() => preferences.update(() => ({ muted: !muted }))}
        >
          <MessageCircleOff />
          {t('mute')}
        </button>
      </div>
      <ChatLog />
      {muted && <p className="text-[0.8125rem] text-muted">{t('muted')}</p>}
      {code ? <p className="text-sm text-muted">{textOf({ code, details: {} })}</p> : <Composer />}
    </div>
  );
}
