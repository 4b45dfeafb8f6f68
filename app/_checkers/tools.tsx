import { ArrowDownUp, Download } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { GameRecord } from '@/lib/checkers/pdn/record';
import { writeGame } from '@/lib/checkers/pdn/write';
import { download } from '../_browser/download';
import { Tool } from '../_ui/tool';

export function FlipTool({ onFlip }: { onFlip: () => void }): ReactNode {
  return <Tool Icon={ArrowDownUp} label={useTranslations('checkers.tools')('flip')} onClick={onFlip} />;
}

export function DownloadButton({ record }: { record: () => GameRecord }): ReactNode {
  const t = useTranslations('checkers.tools');
  return (
    <button
      className="button grow"
      onClick={() => download('wardroom.pdn', 'application/x-draughts-pdn', writeGame(record()))}
    >
      <Download />
      {t('download')}
    </button>
  );
}
