import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { commentOf } from '@/lib/checkers/pdn/parse';
import { CLOCK_COMMAND } from '@/lib/checkers/pdn/times';
import { nodesAlong, type Study, withNotes } from '@/lib/checkers/pdn/tree';
import { GLYPHS } from '@/lib/checkers/pdn/write';
import { Dialog } from '../../_ui/dialog';
import { wordsIn } from './tree-view';
import { signOf } from './written-moves';

const MAX_COMMENT_LENGTH = 5_000;
const MARKS = {
  '!!': 'brilliant',
  '!': 'good',
  '!?': 'interesting',
  '?!': 'dubious',
  '?': 'mistake',
  '??': 'blunder',
} as const;

interface Props {
  readonly study: Study;
  readonly title: string;
  readonly onSave: (study: Study) => void;
  readonly onClose: () => void;
}

/** A move's mark and comment. What has been typed is kept however the dialog is closed. */
export function AnnotationDialog({ study, title, onSave, onClose }: Props): ReactNode {
  const t = useTranslations('checkers.study');
  const { marks = [], comments = [] } = nodesAlong(study.tree, study.path).at(-1) ?? {};
  const given = marks.map(signOf).find((sign) => sign in GLYPHS);
  const [mark, setMark] = useState(given);
  const [text, setText] = useState(wordsIn(comments));

  function finish(): void {
    const time = CLOCK_COMMAND.exec(comments.join(' '))?.[0] ?? '';
    const typed = [time, commentOf(` ${text}`).slice(1, -1)].filter(Boolean);
    const changes = {
      ...(mark !== given && { marks: [...(mark ? [mark] : []), ...marks.filter((one) => !(signOf(one) in GLYPHS))] }),
      ...(text !== wordsIn(comments) && { comments: typed }),
    };
    if (Object.keys(changes).length > 0) onSave(withNotes(study, changes));
    onClose();
  }

  return (
    <Dialog title={title} onClose={finish}>
      {study.path.length > 0 && (
        <div role="group" aria-label={t('mark')} className="grid grid-cols-6 gap-1">
          {Object.entries(MARKS).map(([sign, name]) => (
            <button
              key={sign}
              className="button px-0 font-semibold aria-pressed:bg-due"
              title={t(`marks.${name}`)}
              aria-label={`${sign} ${t(`marks.${name}`)}`}
              aria-pressed={sign === mark}
              onClick={() => setMark(sign === mark ? undefined : sign)}
            >
              {sign}
            </button>
          ))}
        </div>
      )}
      <label>
        <span className="caption mb-1 block">{t('comment')}</span>
        <textarea
          dir="auto"
          className="field h-24 py-2"
          maxLength={MAX_COMMENT_LENGTH}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </label>
      <button className="button button-primary" onClick={finish}>
        {t('save')}
      </button>
    </Dialog>
  );
}
