import clsx from 'clsx';
import { FolderOpen } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ClipboardEvent, type ReactNode, type SyntheticEvent, useEffect, useRef, useState } from 'react';
import { readFen } from '@/lib/checkers/fen';
import type { GameFilter, GameHeading } from '@/lib/checkers/pdn/collection';
import { describeBadGame, type GameRecord, MAX_PDN_BYTES, recordOfPosition } from '@/lib/checkers/pdn/record';
import { type VariantId, VARIANTS } from '@/lib/checkers/variants';
import type { Refusal, Result } from '@/lib/refusal';
import { Dialog } from '../../_ui/dialog';
import { ProblemLine } from '../../_ui/notices';
import { VariantChoice } from '../variant-choice';
import { GAMES_AT_A_TIME, type LoadedPdn, type PdnFile, type PdnFileState } from './pdn-file';

export function Warnings({ warnings = [] }: Pick<GameHeading, 'warnings'>): ReactNode {
  const t = useTranslations('pdn.warning');
  return warnings.map(({ code, details }) => (
    <span key={code} className="block text-sm wrap-anywhere text-accent-ink">
      {t(code, details)}
    </span>
  ));
}

function centre(element: HTMLElement | null): void {
  if (!(document.activeElement instanceof HTMLInputElement)) element?.scrollIntoView({ block: 'center' });
}

function GameListItem({
  heading,
  isCurrent,
  onPick,
}: {
  heading: GameHeading;
  isCurrent: boolean;
  onPick: () => void;
}): ReactNode {
  const t = useTranslations();
  const { number, black, white, occasion, result, plies, variant = 'english', fault, warnings } = heading;
  const names = [black || t('checkers.colours.black'), white || t('checkers.colours.white')];
  const [first, second] = VARIANTS[variant].firstMover === 'black' ? names : names.toReversed();
  const title = (
    <span className="block truncate font-medium">
      {number}. <bdi>{first}</bdi> – <bdi>{second}</bdi>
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
    <button
      ref={isCurrent ? centre : null}
      aria-current={isCurrent}
      className="w-full px-2 py-1.5 text-start -outline-offset-2 hover:bg-sea aria-[current=true]:bg-due"
      onClick={onPick}
    >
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

interface GameListProps extends Pick<PdnFile, 'search' | 'setSearch' | 'current' | 'pick'> {
  readonly loaded: LoadedPdn;
  readonly onOpen: (record: GameRecord) => void;
}

function GameList({
  loaded: { reader, games, bad, warned },
  search,
  setSearch,
  current,
  pick,
  onOpen,
}: GameListProps): ReactNode {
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
              isCurrent={heading.number === current}
              onPick={() => void pick(heading.number).then((record) => record && onOpen(record))}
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

/** A field that was given much more than this would freeze the page while it laid the text out. */
const MAX_SHOWN_PASTE = 50_000;
const LIKE_A_FEN = /^\s*"?[BW]\s*:/i;

interface OpenDialogProps {
  readonly pdnFile: PdnFile;
  /** A position that came in the address, and could not be read. */
  readonly linked?: { readonly fen: string; readonly refusal: Refusal } | undefined;
  readonly onOpen: (record: GameRecord) => void;
  readonly onClose: () => void;
}

function Progress({ state }: { state: PdnFileState }): ReactNode {
  const t = useTranslations('pdn');
  return (
    <p role="status" className={clsx('font-medium empty:hidden', state.is === 'refused' && 'text-damage')}>
      {state.is === 'reading' && t('reading', { games: state.games })}
      {state.is === 'refused' && `${t('refused')} ${t(`file.${state.fault}`, { megabytes: MAX_PDN_BYTES / 1e6 })}`}
      {state.is === 'read' && t('read', { games: state.games, bad: state.bad, warned: state.warned })}
    </p>
  );
}

export function OpenDialog({ pdnFile, linked, onOpen, onClose }: OpenDialogProps): ReactNode {
  const t = useTranslations('pdn');
  const { state, read, variant, setVariant } = pdnFile;
  const suggestion = state.is === 'read' && state.suggestion;
  // Null once the dialog has been closed, when a file that is still being read must not open over the board.
  const form = useRef<HTMLFormElement>(null);
  const [text, setText] = useState(linked?.fen ?? '');
  const [position, setPosition] = useState<Result<unknown> | null>(linked?.refusal ?? null);

  function openIfOnly(reading: Promise<GameRecord | undefined>): void {
    setPosition(null);
    void reading.then((only) => only && form.current && onOpen(only));
  }

  const openFile = (file: Blob): void => openIfOnly(read(file));
  // A game that was read well by other rules is not what the change is for.
  const changeVariant = (rules: VariantId): void =>
    state.is === 'read' && state.bad > 0 ? openIfOnly(setVariant(rules)) : void setVariant(rules);

  function openText(event: SyntheticEvent): void {
    event.preventDefault();
    if (!LIKE_A_FEN.test(text)) return openFile(new Blob([text]));
    const given = readFen(text, variant);
    setPosition(given);
    if (given.ok) onOpen(recordOfPosition(given.value));
  }

  function onPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData.getData('text');
    if (pasted.length <= MAX_SHOWN_PASTE) return;
    event.preventDefault();
    openFile(new Blob([pasted]));
  }

  return (
    <Dialog
      title={t('open')}
      className="mx-auto mt-4 max-h-[calc(100dvh-2rem)] w-[min(34rem,100vw-1rem)] max-w-none"
      onClose={onClose}
    >
      <form ref={form} className="flex flex-col gap-2" onSubmit={openText}>
        <textarea
          className="field h-20 py-2 text-sm"
          aria-label={t('paste')}
          placeholder={t('paste')}
          spellCheck={false}
          value={text}
          onChange={({ target }) => setText(target.value)}
          onPaste={onPaste}
        />
        <VariantChoice legend={t('variant')} variant={variant} onChange={changeVariant} />
        <div className="flex flex-wrap gap-2 *:grow">
          <label className="button relative cursor-pointer has-focus-visible:outline-2">
            <FolderOpen />
            {t('choose')}
            <input
              type="file"
              className="sr-only"
              onChange={({ target }) => {
                const [file] = target.files ?? [];
                if (file) openFile(file);
                target.value = '';
              }}
            />
          </label>
          <button className="button button-primary" disabled={!text.trim()}>
            {t('openText')}
          </button>
        </div>
      </form>
      {position?.ok === false ? <ProblemLine problem={position} /> : <Progress state={state} />}
      {suggestion && (
        <button className="button button-primary" onClick={() => changeVariant(suggestion)}>
          {t('readAs', { variant: suggestion })}
        </button>
      )}
      {state.is === 'read' && <GameList loaded={state} {...pdnFile} onOpen={onOpen} />}
    </Dialog>
  );
}
