import { Play } from 'lucide-react';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { fenOf } from '@/lib/checkers/fen';
import { endOf, type Line, positionAt } from '@/lib/checkers/line';

export function PlayOnLink({ line }: { line: Line }): ReactNode {
  const t = useTranslations('checkers.tools');
  if (endOf(line)) return null;
  return (
    <Link href={`/checkers?fen=${fenOf(positionAt(line))}`} className="button grow">
      <Play />
      {t('playOn')}
    </Link>
  );
}
