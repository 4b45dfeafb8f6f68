import { FolderOpen, Play, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { cutAt, endOf, type Line, positionAt } from '@/lib/checkers/line';
import { type GameRecord, tagIn } from '@/lib/checkers/pdn/record';
import { CLOCK_COMMAND, timesIn } from '@/lib/checkers/pdn/times';
import { byColour, type Colour, otherColour } from '@/lib/checkers/position';
import { useKeyedState } from '../../_browser/keyed-state';
import { StatusBar } from '../../_ui/status-bar';
import { DownloadButton, FlipTool, Tool } from '../buttons';
import { CheckersLayout } from '../checkers-layout';
import { useCommentary } from '../commentary';
import { Warnings } from './open-dialog';

const MAX_NOTE_LENGTH = 2_000;
const RESULT_NAMES = { '1-0': 'black', '0-1': 'white', '1/2-1/2': 'draw', '0-0': 'neither' } as const;

interface Props {
  readonly record: GameRecord;
  readonly onPlayOn: (line: Line) => void;
  readonly onList: () => void;
  readonly onClose: () => void;
}

/** A game or position that was opened, to step through. The game on this device waits meanwhile. */
export function GameViewer({ record, onPlayOn, onList, onClose }: Props): ReactNode {
  const t = useTranslations();
  const { line, tags, notes, result } = record;
  const [reached, go] = useKeyedState<number>(record);
  const ply = reached ?? 0;
  const [near, setNear] = useState<Colour>('black');
  const shown = cutAt(line, ply);
  const detail = [
    useCommentary().lastMove(shown),
    ply === line.moves.length && result !== '*' && t('pdn.result', { result: RESULT_NAMES[result] }),
  ];
  const words = notes.get(ply)?.slice(0, MAX_NOTE_LENGTH).join(' ').slice(0, MAX_NOTE_LENGTH);
  const note = words?.replace(CLOCK_COMMAND, '').replace(/[{}]/g, '').trim();
  const times = timesIn(record, ply);
  const nameOf = (tag: string, colour: Colour): ReactNode => (
    <bdi>{tagIn(tags, tag) || t(`checkers.colours.${colour}`)}</bdi>
  );
  const headline = (
    <bdi>
      {[tagIn(tags, 'Event'), tagIn(tags, 'Date')].filter(Boolean).join(' · ') ||
        t(line.moves.length > 0 ? 'pdn.game' : 'pdn.position')}
    </bdi>
  );

  return (
    <CheckersLayout
      line={line}
      ply={ply}
      onGo={go}
      near={near}
      names={{ black: nameOf('Black', 'black'), white: nameOf('White', 'white') }}
      clocks={
        times &&
        byColour((colour) => ({ setting: times, left: times.left[colour], name: t(`checkers.colours.${colour}`) }))
      }
      status={
        <>
          <StatusBar
            status={{
              tone: 'calm',
              headline,
              detail: detail.filter(Boolean).join(' ') || t('pdn.toMove', { colour: positionAt(shown).turn }),
            }}
          />
          <Warnings warnings={record.warnings} />
        </>
      }
      controls={
        <div className="flex gap-1">
          <Tool
            Icon={Play}
            label={t('checkers.tools.playOn')}
            disabled={endOf(shown) !== null}
            onClick={() => onPlayOn(shown)}
          />
          <Tool Icon={FolderOpen} label={t('pdn.another')} onClick={onList} />
          <FlipTool onFlip={() => setNear(otherColour(near))} />
          <Tool Icon={X} label={t('site.close')} onClick={onClose} />
        </div>
      }
    >
      {note && (
        <p role="note" dir="auto" className="card p-3 text-sm wrap-anywhere">
          {note}
        </p>
      )}
      <div className="flex">
        <DownloadButton record={() => record} />
      </div>
    </CheckersLayout>
  );
}
