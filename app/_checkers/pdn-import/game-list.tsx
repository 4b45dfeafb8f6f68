import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';
import type { GameFilter, GameHeading } from '@/lib/checkers/pdn/collection';
import { describeBadGame } from '@/lib/checkers/pdn/errors';
import type { GameRecord } from '@/lib/checkers/pdn/record';
import { GAMES_AT_A_TIME, type LoadedPdn, type PdnFile } from './pdn-file';

export function Warnings({ warnings = [] }: Pick<GameHeading, 'warnings'>): ReactNode {
  const t = useTranslations('pdn.warning');
  return warnings.map(({ code, details }) => (
    <span key={code} className="block text-sm wrap-anywhere text-accent-ink">
      {t(code, details)}
    </span>
  ));
}

function GameListItem({ heading, onPick }: { heading: GameHeading; onPick: () => void }): ReactNode {
  const t = useTranslations();
  const { number, black, white, occasion, result, plies, fault, warnings } = heading;
  const title = (
    <span className="block truncate font-medium">
      {number}. <bdi>{black || t('checkers.colours.black')}</bdi> – <bdi>{white || t('checkers.colours.white')}</bdi>
    </span>
  );
  if (fault) {
    return (
      <div className="px-2 py-1.5">
        {title}
        <p className="text-sm wrap-anywhere text-damage first-letter:uppercase">{describeBadGame(t, number, fault)}</p>
      </div>
    );
  }
  return (
    <button className="w-full px-2 py-1.5 text-start -outline-offset-2 hover:bg-sea" onClick={onPick}>
      {title}
      <span className="block truncate text-sm text-muted">
        {result !== '*' && `${result} · `}
        {t('pdn.moves', { moves: Math.ceil(plies / 2) })}
        {occasion && ' · '}
        <bdi>{occasion}</bdi>
      </span>
      <Warnings warnings={warnings} />
    </button>
  );
}

interface Props extends Pick<PdnFile, 'search' | 'setSearch'> {
  readonly loaded: LoadedPdn;
  readonly onOpen: (record: GameRecord) => void;
}

export function GameList({ loaded: { reader, games, bad, warned }, search, setSearch, onOpen }: Props): ReactNode {
  const t = useTranslations();

  const [{ found, headings }, setFound] = useState({ found: games, headings: [] as GameHeading[] });
  useEffect(() => void reader.find(search).then(setFound), [reader, search]);
  const narrow = (change: Partial<GameFilter>): void => setSearch({ ...search, ...change, most: GAMES_AT_A_TIME });

  return (
    <>
      {games > 1 && (
        <div className="flex flex-wrap gap-2">
          <input
            type="search"
            className="field w-0 grow basis-32"
            aria-label={t('pdn.search')}
            placeholder={t('pdn.search')}
            value={search.words}
            onChange={({ target }) => narrow({ words: target.value })}
          />
          {bad + warned > 0 && (
            <button
              className="button"
              aria-pressed={search.onlyBad}
              onClick={() => narrow({ onlyBad: !search.onlyBad })}
            >
              {t(warned > 0 ? 'pdn.onlyDoubtful' : 'pdn.onlyBad')}
            </button>
          )}
        </div>
      )}
      <ul aria-label={t('pdn.games')} className="divide-y divide-line">
        {headings.map((heading) => (
          <li key={heading.number}>
            <GameListItem
              heading={heading}
              onPick={() => void reader.open(heading.number).then((record) => record && onOpen(record))}
            />
          </li>
        ))}
      </ul>
      {found === 0 && <p className="text-muted">{t('pdn.noMatch')}</p>}
      {found > search.most && (
        <button className="button" onClick={() => setSearch({ ...search, most: search.most + GAMES_AT_A_TIME })}>
          {t('menu.showMore')}
        </button>
      )}
    </>
  );
}
