import { Bot, Globe } from 'lucide-react';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { fenOf } from '@/lib/checkers/fen';
import { type Line, positionAt } from '@/lib/checkers/line';
import { CHECKERS_RULES, COLOURS, samePosition, START } from '@/lib/checkers/position';
import { MAX_NAME_LENGTH } from '@/lib/protocol/limits';
import { endOfLocal, localCheckers, saveGame, useLocalGame } from './local-game';

interface Props {
  /** What the game goes on from. */
  readonly line: Line;
  readonly onStart: () => void;
}

/** The two names, and the other ways to play from the same position. */
export function Setup({ line, onStart }: Props): ReactNode {
  const t = useTranslations('checkers');
  const [names, setNames] = useState(localCheckers.use().names);
  const current = useLocalGame();
  const position = positionAt(line);
  const from = samePosition(position, START) ? '' : `&fen=${fenOf(position)}`;

  function start(event: SyntheticEvent): void {
    event.preventDefault();
    localCheckers.update(() => ({ names }));
    saveGame({ line, undone: [], closed: null, startedAt: Date.now() });
    onStart();
  }

  return (
    <form className="flex flex-col gap-3" onSubmit={start}>
      <div className="grid grid-cols-2 items-end gap-2">
        {COLOURS.map((colour) => (
          <label key={colour}>
            <span className="caption mb-1 block">{t('setup.name', { colour })}</span>
            <input
              dir="auto"
              className="field"
              autoComplete="off"
              maxLength={MAX_NAME_LENGTH}
              placeholder={t(`colours.${colour}`)}
              value={names[colour]}
              onChange={({ target }) => setNames({ ...names, [colour]: target.value })}
            />
          </label>
        ))}
      </div>
      {current && current.line.moves.length > 0 && (
        <p className="text-sm text-damage">{t(endOfLocal(current) ? 'setup.replacesFinished' : 'setup.replaces')}</p>
      )}

      <button className="button button-primary min-h-12 text-lg">{t('setup.start')}</button>

      <div className="flex flex-wrap gap-2 *:grow">
        <Link href={`/create?rules=${CHECKERS_RULES}&opponent=computer${from}`} className="button">
          <Bot />
          {t('setup.computer')}
        </Link>
        <Link href={`/create?rules=${CHECKERS_RULES}&opponent=friend${from}`} className="button">
          <Globe />
          {t('setup.online')}
        </Link>
      </div>
    </form>
  );
}
