import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect } from 'react';
import type { ChatLine } from '@/lib/protocol/chat';
import { isSeat } from '@/lib/seat';
import { PlayerName } from '../../_ui/who';
import { useRoom, useView } from '../room-context';
import { chatStorage, useShownLines } from './reading';

const NOTICES_IN_PER_ROW = 3;

/** Keeps notices from drowning what people say: of a run only the last few stay, and "has fired" only while it is news. */
function thinned(lines: readonly ChatLine[], since: number): ChatLine[] {
  const current = lines.filter((line) => !('code' in line) || line.code !== 'moved' || line.time > since);
  return current.filter((line, index) => {
    const following = current.slice(index + 1, index + 1 + NOTICES_IN_PER_ROW);
    return 'by' in line || following.length < NOTICES_IN_PER_ROW || following.some((other) => 'by' in other);
  });
}

function ChatLineItem({ line }: { line: ChatLine }): ReactNode {
  const t = useTranslations();
  const member = useRoom((state) => state.member);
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
      <bdi className={clsx('font-semibold', line.by !== member && isSeat(line.by) && 'text-accent-ink')}>
        {line.name}
      </bdi>{' '}
      {!isSeat(line.by) && <span className="text-xs text-muted">{t('chat.guest')} </span>}
      <bdi>{line.message}</bdi>
    </p>
  );
}

export function ChatLog(): ReactNode {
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
        {lines.length === 0 && <p className="text-muted">{t('empty')}</p>}
        {lines.map((line) => (
          <ChatLineItem key={line.time} line={line} />
        ))}
      </div>
    </div>
  );
}
