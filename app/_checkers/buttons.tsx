import { ArrowDownUp, Download, type LucideIcon, Swords } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { endOf } from '@/lib/checkers/endings';
import { type Line, positionAt } from '@/lib/checkers/line';
import type { GameRecord } from '@/lib/checkers/pdn/record';
import { writeGame } from '@/lib/checkers/pdn/write';
import { download } from '../_browser/download';
import { queryFor } from './addresses';

interface Props {
  readonly Icon: LucideIcon;
  readonly label: string;
  readonly disabled?: boolean;
  readonly onClick: () => void;
}

/** One of a row of small buttons, each with its name under its icon. */
export function Tool({ Icon, label, disabled = false, onClick }: Props): ReactNode {
  return (
    // Not `disabled`, which would drop the keyboard's focus in the middle of a run of presses.
    <button
      className="button min-w-0 flex-auto flex-col gap-0 px-0.5 py-0.5 text-xs aria-disabled:opacity-50 max-[359px]:text-[0.6875rem]"
      aria-disabled={disabled || undefined}
      onClick={() => disabled || onClick()}
    >
      <Icon className="size-4.5" />
      <span className="max-w-full truncate">{label}</span>
    </button>
  );
}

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
      onClick={() => router.push(`/checkers?${queryFor(positionAt(line))}`)}
    />
  );
}
