import { useTranslations } from 'next-intl';
import { type ReactNode, useSyncExternalStore } from 'react';
import { usePlayerId } from '../_browser/player';
import { Link } from '../_ui/link';
import { Loading, Notice } from '../_ui/notices';

/** For a page about this browser's player. Looking at it makes none. */
export function OwnPage({ children }: { children: (player: string) => ReactNode }): ReactNode {
  const t = useTranslations();
  const player = usePlayerId();
  const isInBrowser = useSyncExternalStore(
    () => () => undefined,
    () => true,
    () => false,
  );
  if (player) return children(player);
  if (!isInBrowser) return <Loading />;
  return (
    <Notice title={t('profile.none')} detail={t('profile.noneDetail')}>
      <Link href="/" className="button button-primary">
        {t('profile.play')}
      </Link>
      <Link href="/signin" className="button">
        {t('profile.elsewhere')}
      </Link>
    </Notice>
  );
}
