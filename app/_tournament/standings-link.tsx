import { ListOrdered } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Link } from '../_ui/link';

interface Props {
  /** Without one, there is no link. */
  readonly tournament: string | null | undefined;
  readonly className?: string;
  readonly onFollow?: () => void;
}

export function StandingsLink({ tournament, className = 'button button-primary grow', onFollow }: Props): ReactNode {
  const t = useTranslations('tournament');
  if (!tournament) return null;
  return (
    <Link href={`/tournament/${tournament}`} className={className} onClick={onFollow}>
      <ListOrdered />
      {t('standings')}
    </Link>
  );
}
