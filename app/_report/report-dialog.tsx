import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { createPortal } from 'react-dom';
import type { NewReport } from '@/lib/protocol/admin';
import { MAX_MESSAGE_LENGTH } from '@/lib/protocol/limits';
import { REPORT_REASONS } from '@/lib/protocol/site';
import { api, useAction } from '../_browser/api';
import { withoutControls } from '../_browser/preferences';
import { Dialog } from '../_ui/dialog';
import { ProblemLine } from '../_ui/notices';

export interface ReportProps {
  readonly subject: Pick<NewReport, 'game' | 'player' | 'tournament' | 'line'>;
  /** The words that are complained of. */
  readonly quote?: string | undefined;
}

/** A tap on a reason sends it. It is rendered apart, as its opener may stand in a form or in another dialog. */
export function ReportDialog({ subject, quote, onClose }: ReportProps & { onClose: () => void }): ReactNode {
  const t = useTranslations('report');
  const [message, setMessage] = useState('');
  const [isSent, setSent] = useState(false);
  const send = useAction(async (reason: NewReport['reason']) => {
    await api('/reports', { ...subject, reason, message });
    setSent(true);
  });
  const about = subject.line ? 'message' : subject.game ? 'game' : subject.player ? 'player' : 'tournament';
  return createPortal(
    <div onSubmit={(event) => event.stopPropagation()}>
      <Dialog title={isSent ? t('thanks') : t(about)} onClose={onClose}>
        {isSent ? (
          <p role="status">{t('sent')}</p>
        ) : (
          <>
            {quote && (
              <blockquote dir="auto" className="line-clamp-4 shrink-0 border-s-4 border-accent ps-3 wrap-anywhere">
                {quote}
              </blockquote>
            )}
            <label>
              <span className="caption mb-2 block">{t('note')}</span>
              <input
                dir="auto"
                className="field"
                maxLength={MAX_MESSAGE_LENGTH}
                value={message}
                onChange={({ target }) => setMessage(withoutControls(target.value))}
              />
            </label>
            <fieldset>
              <legend className="caption mb-2">{t('choose')}</legend>
              <div className="grid grid-cols-2 gap-2">
                {REPORT_REASONS.map((reason) => (
                  <button key={reason} className="button px-1" onClick={() => send.run(reason)}>
                    {t(`reasons.${reason}`)}
                  </button>
                ))}
              </div>
            </fieldset>
            <ProblemLine problem={send.problem} />
          </>
        )}
      </Dialog>
    </div>,
    document.body,
  );
}
