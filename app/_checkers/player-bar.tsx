import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { type Line, positionAt } from '@/lib/checkers/line';
import { takenBy } from '@/lib/checkers/pieces';
import { type Colour, otherColour } from '@/lib/checkers/position';
import { preferences } from '../_browser/preferences';
import { Disc } from './board/disc';

interface Props {
  readonly line: Line;
  readonly colour: Colour;
  readonly name: ReactNode;
}

/** A side's name, and the pieces that it has taken. */
export function PlayerBar({ line, colour, name }: Props): ReactNode {
  const t = useTranslations('checkers');
  const taken = takenBy(line, colour);
  return (
    <div
      className="flex h-7 items-center gap-1.5 text-sm roomy:h-8 roomy:text-base"
      data-pieces={preferences.use().pieces}
    >
      <Disc colour={colour} isKing={false} className="size-6 shrink-0" />
      <h2 className={clsx('truncate rounded px-1 font-semibold', positionAt(line).turn === colour && 'bg-due')}>
        {name}
      </h2>
      {taken > 0 && (
        <span role="img" aria-label={t('taken', { taken })} className="ms-auto flex shrink-0 items-center text-muted">
          {Array.from({ length: Math.min(taken, 12) }, (_, index) => (
            <Disc key={index} colour={otherColour(colour)} isKing={false} className="-ms-2.5 size-5 first:ms-0" />
          ))}
          <span className="ms-0.5 min-w-3 text-end">{taken}</span>
        </span>
      )}
    </div>
  );
}
