import copy from 'copy-to-clipboard';
import { Check, Copy, Fingerprint, KeyRound, MonitorSmartphone } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { Account, Code } from '@/lib/protocol/account';
import { LINK_MINUTES } from '@/lib/protocol/limits';
import { api, apiDelete, useAction } from '../_browser/api';
import { useDayText } from '../_browser/dates';
import { AfreshDialog } from '../_player/afresh';
import { addPasskey, canUsePasskeys } from '../_player/passkeys';
import { Confirm } from '../_ui/confirm';
import { Dialog } from '../_ui/dialog';
import { ProblemLine } from '../_ui/notices';
import { ShareLink } from '../_ui/share-link';
import { Row, Rows, Section, type SectionProps } from './section';

// The ways into a profile: devices, a recovery code and passkeys.

const REREAD_MS = 2_000;

function CodeText({ code }: { code: string }): ReactNode {
  return (
    <code className="rounded-lg border border-line bg-paper px-1 py-2 text-center font-semibold select-all sm:text-lg">
      {code}
    </code>
  );
}

function LinkDialog({
  code,
  account,
  reread,
  onClose,
}: SectionProps & { code: string; onClose: () => void }): ReactNode {
  const t = useTranslations('account');
  const [before] = useState(account.devices.map(({ id }) => id));
  const isUsed = account.devices.some(({ id }) => !before.includes(id));
  const look = useEffectEvent(() => void reread());
  useEffect(() => {
    if (isUsed) return;
    const timer = setInterval(look, REREAD_MS);
    return () => clearInterval(timer);
  }, [isUsed]);
  return (
    <Dialog title={t('addDevice')} onClose={onClose}>
      {isUsed ? (
        <p role="status">{t('deviceAdded')}</p>
      ) : (
        <>
          <ShareLink
            label={t('link')}
            path={`/signin#${code}`}
            text={t('link')}
            detail={t('linkDetail', { minutes: LINK_MINUTES })}
          />
          <p className="text-sm wrap-anywhere text-muted">{t('orType', { address: `${location.host}/signin` })}</p>
          <CodeText code={code} />
        </>
      )}
    </Dialog>
  );
}

export function Devices({ account, reread }: SectionProps): ReactNode {
  const t = useTranslations('account');
  const dayText = useDayText();
  const [code, setCode] = useState<string>();
  const [leaving, setLeaving] = useState<Account['devices'][number]>();
  const link = useAction(async () => setCode((await api<Code>('/me/link', {})).code));
  const close = (): void => setLeaving(undefined);
  return (
    <Section title={t('devices')} detail={t('devicesDetail')}>
      <Rows>
        {account.devices.map((device) => (
          <Row
            key={device.id}
            name={device.label || t('script')}
            detail={
              device.isThis
                ? t('thisDevice')
                : t('seen', { added: dayText(device.createdAt), seen: dayText(device.seenAt) })
            }
            verb={t('signOut')}
            onClick={() => setLeaving(device)}
          />
        ))}
      </Rows>
      <button className="button button-primary" onClick={() => link.run()}>
        <MonitorSmartphone />
        {t('addDevice')}
      </button>
      <ProblemLine problem={link.problem} />
      {code && <LinkDialog code={code} account={account} reread={reread} onClose={() => setCode(undefined)} />}
      {leaving?.isThis && <AfreshDialog onClose={close} />}
      {leaving?.isThis === false && (
        <Confirm
          title={t('signOut')}
          verb={t('signOut')}
          act={() => apiDelete(`/me/devices/${leaving.id}`).then(reread)}
          onClose={close}
        >
          <p>{t('signOutDetail', { device: leaving.label || t('script') })}</p>
        </Confirm>
      )}
    </Section>
  );
}

export function Recovery({ account: { hasRecoveryCode }, reread }: SectionProps): ReactNode {
  const t = useTranslations();
  const [code, setCode] = useState<string>();
  const [copied, setCopied] = useState<string>();
  const [isAsking, setAsking] = useState(false);
  async function make(): Promise<void> {
    setCode((await api<Code>('/me/recovery', {})).code);
    await reread();
  }
  const first = useAction(make);
  return (
    <Section title={t('account.recovery')} detail={t('account.recoveryDetail')}>
      {code ? (
        <div className="flex w-full max-w-sm flex-col gap-2">
          <CodeText code={code} />
          <p role="status" className="text-sm font-medium">
            {t('account.shownOnce')}
          </p>
          <button className="button" onClick={() => void copy(code).then((isDone) => isDone && setCopied(code))}>
            {copied === code ? <Check /> : <Copy />}
            {t(copied === code ? 'invite.copied' : 'invite.copy')}
          </button>
        </div>
      ) : (
        <button className="button" onClick={() => (hasRecoveryCode ? setAsking(true) : first.run())}>
          <KeyRound />
          {t(hasRecoveryCode ? 'account.replaceCode' : 'account.makeCode')}
        </button>
      )}
      <ProblemLine problem={first.problem} />
      {isAsking && (
        <Confirm
          title={t('account.recovery')}
          verb={t('account.replaceCode')}
          act={make}
          onClose={() => setAsking(false)}
        >
          <p>{t('account.replaceDetail')}</p>
        </Confirm>
      )}
    </Section>
  );
}

export function Passkeys({ account: { passkeys }, reread }: SectionProps): ReactNode {
  const t = useTranslations('account');
  const dayText = useDayText();
  const [removing, setRemoving] = useState<string>();
  const add = useAction(async () => void (await addPasskey().then(reread)));
  return (
    <Section title={t('passkeys')} detail={t(canUsePasskeys() ? 'passkeysDetail' : 'noPasskeys')}>
      <Rows>
        {passkeys.map(({ id, label, createdAt }) => (
          <Row
            key={id}
            name={label}
            detail={t('added', { added: dayText(createdAt) })}
            verb={t('remove')}
            onClick={() => setRemoving(id)}
          />
        ))}
      </Rows>
      {canUsePasskeys() && (
        <button className="button" onClick={() => add.run()}>
          <Fingerprint />
          {t('addPasskey')}
        </button>
      )}
      <ProblemLine problem={add.problem} />
      {removing && (
        <Confirm
          title={t('passkeys')}
          verb={t('remove')}
          act={() => apiDelete(`/me/passkeys/${removing}`).then(reread)}
          onClose={() => setRemoving(undefined)}
        >
          <p>{t('removeDetail')}</p>
        </Confirm>
      )}
    </Section>
  );
}
