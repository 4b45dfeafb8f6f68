import { ArrowDownUp, Download, Swords } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { fenOf } from '@/lib/checkers/fen';
import { endOf, type Line, positionAt } from '@/lib/checkers/line';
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

/** Takes a position to the board for one device. */
export function PlayOnTool({ line }: { line: Line }): ReactNode {
  const t = useTranslations('checkers.tools');
  const router = useRouter();
  return (
    <Tool
      Icon={Swords}
      label={t('playOn')}
      disabled={endOf(line) !== null}
      onClick={() => router.push(`/checkers?fen=${fenOf(positionAt(line))}`)}
    />
  );
}
