import clsx from 'clsx';
import { FolderOpen } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ClipboardEvent, type ReactNode, type SyntheticEvent, useRef, useState } from 'react';
import { readFen } from '@/lib/checkers/fen';
import { type GameRecord, MAX_PDN_BYTES, recordOfPosition } from '@/lib/checkers/pdn/record';
import { ProblemLine } from '../../_ui/api-status';
import { Dialog } from '../../_ui/dialog';
import { GameList } from './game-list';
import type { PdnFile, PdnFileState } from './pdn-file';

/** A field that was given much more than this would freeze the page while it laid the text out. */
const MAX_SHOWN_PASTE = 50_000;
const LIKE_PER_FEN = /^\s*"?[BW]\s*:/i;

interface Props {
  readonly pdnFile: PdnFile;
  /** A position that came in the address, and could not be read. */
  readonly typed?: string | undefined;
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

export function OpenDialog({
  pdnFile: { state, read, search, setSearch },
  typed = '',
  onOpen,
  onClose,
}: Props): ReactNode {
  const t = useTranslations('pdn');
  // Null once the dialog has been closed, when a file that is still being read must not open over the board.
  const form = useRef<HTMLFormElement>(null);
  const [text, setText] = useState(typed);
  const [position, setPosition] = useState(typed ? readFen(typed) : null);

  function openFile(file: Blob): void {
    setPosition(null);
    void read(file).then((only) => only && form.current && onOpen(only));
  }

  function openText(event: SyntheticEvent): void {
    event.preventDefault();
    if (!LIKE_PER_FEN.test(text)) return openFile(new Blob([text]));
    const given = readFen(text);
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
      {state.is === 'read' && <GameList loaded={state} search={search} setSearch={setSearch} onOpen={onOpen} />}
    </Dialog>
  );
}
