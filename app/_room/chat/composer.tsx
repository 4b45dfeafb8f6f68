import { SendHorizontal } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useRef, type ReactNode } from 'react';
import { MAX_MESSAGE_LENGTH } from '@/lib/protocol/limits';
import { useAction } from '../../_browser/action';
import { api } from '../../_browser/api';
import { withoutControls } from '../../_browser/name';
import { newToken } from '../../_browser/seats';
import { ProblemLine } from '../../_ui/problem';
import { ignoreSecondTap } from '../../_ui/tap-guard';
import { useConnection, useView } from '../room-context';
import { chatStorage } from './reading';

const PHRASES = { during: ['luck', 'shot', 'ouch'], after: ['game', 'played', 'thanks'] } as const;

export function Composer(): ReactNode {
  const t = useTranslations('chat');
  const { game, session } = useConnection().credentials;
  const draft = chatStorage.use().drafts[game] ?? '';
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
