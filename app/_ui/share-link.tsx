import copy from 'copy-to-clipboard';
import { Check, Copy, Share2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { lazy } from './lazy';

const QRCode = lazy(() => import('qrcode.react').then(({ QRCodeSVG }) => QRCodeSVG));

/** Whether the page's address would lead another device nowhere. */
export function isThisComputer(): boolean {
  return ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);
}

interface Props {
  readonly label: string;
  readonly path: string;
  /** What the link does. */
  readonly detail: string;
  /** What a shared message says beside the link, if it is no invitation. */
  readonly text?: string;
}

/** Copies a text, or hands a message to the device's own way of sharing. */
function Buttons({ text, message }: { text: string; message: ShareData }): ReactNode {
  const t = useTranslations('invite');
  const [isCopied, setCopied] = useState(false);
  // Closing the share sheet rejects the promise, and is no fault.
  const share = (): void => void navigator.share(message).catch(() => undefined);
  return (
    <>
      <button className="button shrink-0" onClick={() => void copy(text).then(setCopied)}>
        {isCopied ? <Check /> : <Copy />}
        <span aria-live="polite">{t(isCopied ? 'copied' : 'copy')}</span>
      </button>
      {'share' in navigator && (
        <button className="button button-icon" aria-label={t('share')} onClick={share}>
          <Share2 />
        </button>
      )}
    </>
  );
}

export function ShareText({
  label,
  lines,
  detail,
}: Pick<Props, 'label' | 'detail'> & { lines: readonly string[] }): ReactNode {
  const text = lines.join('\n');
  return (
    <>
      <textarea
        readOnly
        className="field h-auto shrink-0 resize-none px-2 py-1.5 text-sm"
        aria-label={label}
        rows={lines.length + 2}
        value={text}
      />
      <div className="flex gap-2 *:first:grow">
        <Buttons text={text} message={{ text }} />
      </div>
      <p className="text-sm text-muted">{detail}</p>
    </>
  );
}

/** A link to this server, to copy, share or scan. */
export function ShareLink({ label, path, detail, text }: Props): ReactNode {
  const t = useTranslations('invite');
  const url = `${location.origin}${path}`;
  return (
    <>
      <div className="flex gap-2">
        <input
          readOnly
          className="field text-sm"
          aria-label={label}
          value={url}
          onFocus={({ target }) => target.select()}
        />
        <Buttons text={url} message={{ text: text ?? t('shareText'), url }} />
      </div>
      <div className="flex items-start gap-3">
        <div className="size-32 shrink-0 overflow-hidden rounded-lg bg-white max-[359px]:size-24">
          <QRCode value={url} marginSize={3} title={t('qr')} className="size-full" />
        </div>
        <div className="flex flex-col gap-2 text-sm text-muted">
          <p>{detail}</p>
          {isThisComputer() && <p>{t('localOnly')}</p>}
        </div>
      </div>
    </>
  );
}
