import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { HandoffCode } from '@/lib/protocol/room';
import { useApi } from '../_browser/api';
import { newToken } from '../_browser/seats';
import { Pending } from '../_ui/problem';
import { ShareLink } from '../_ui/share-link';
import { FRAGMENT } from './handoff';
import { useConnection, useView } from './room-context';

/** Makes a new code each time that it is shown. */
export function HandoffLink(): ReactNode {
  const t = useTranslations('handoff');
  const { game, session } = useConnection().credentials;
  const [shown] = useState(newToken);
  const { data, error } = useApi<HandoffCode>([`/games/${game}/${session}/handoff#${shown}`, {}], {
    revalidateOnFocus: false,
    revalidateOnReconnect: false,
  });
  const { isHandingOff } = useView();
  const [wasOffered, setOffered] = useState(false);
  if (isHandingOff && !wasOffered) setOffered(true);

  if (wasOffered && !isHandingOff) return <p role="status">{t('taken')}</p>;
  if (!data) return <Pending problem={error} />;
  return <ShareLink label={t('link')} path={`/game/${game}${FRAGMENT}${data.code}`} detail={t('detail')} />;
}
