import { useTranslations } from 'next-intl';
import { Fragment, type ReactNode } from 'react';
import { CLOCK_COMMAND } from '@/lib/checkers/pdn/times';
import { lineFrom, nodesAlong, type Study, type TreeNode, type TreePath } from '@/lib/checkers/pdn/tree';
import { useCentredOnCurrent } from '../move-list';
import { MOVE_BUTTON, numbered, signOf } from './written-moves';

/** Without the times, which are shown as clocks. */
export function wordsIn(comments: readonly string[]): string {
  return comments.join(' ').replace(CLOCK_COMMAND, '').trim();
}

function Comment({ comments }: { comments: readonly string[] }): ReactNode {
  const words = wordsIn(comments);
  return (
    words && (
      <span role="note" dir="auto" className="px-1 wrap-anywhere text-accent-ink">
        {words}
      </span>
    )
  );
}

interface Props extends Study {
  readonly onGo: (path: TreePath) => void;
}

/** The arrow keys step along a line, so only the first move of each is a stop for Tab. */
export function TreeView({ tree, path, onGo }: Props): ReactNode {
  const t = useTranslations('checkers');
  const { start, root } = tree;
  const current = nodesAlong(tree, path).at(-1);
  const list = useCentredOnCurrent(current);

  function notesOn({ comments, unplayable }: TreeNode): ReactNode {
    return (
      <>
        <Comment comments={comments} />
        {unplayable.length > 0 && (
          <span className="px-1 wrap-anywhere text-muted">
            {t('study.unplayable')} {unplayable.join(' ')}
          </span>
        )}
      </>
    );
  }

  /** `first` leads to its first move, which is a child of `from`. */
  function lineAt(from: TreeNode, first: TreePath): ReactNode {
    return lineFrom(from.children[first.at(-1) ?? 0]).map((node, step, nodes) => {
      const parent = nodes[step - 1] ?? from;
      const pathTo = (steps: number): TreePath =>
        [...first, ...Array<number>(steps + 1).fill(0)].slice(0, first.length + steps);
      const others = parent.children[0] === node ? parent.children.slice(1) : [];
      const before = parent.move?.after ?? start;
      return (
        <Fragment key={step}>
          <Comment comments={node.preface} />
          <button
            aria-current={node === current}
            tabIndex={step === 0 ? 0 : -1}
            className={`${MOVE_BUTTON} aria-[current=true]:bg-due aria-[current=true]:font-semibold aria-[current=true]:text-ink`}
            onClick={() => onGo(pathTo(step))}
          >
            {node.move &&
              numbered({
                start,
                before,
                ply: first.length + step - 1,
                move: node.move,
                beginsLine: step === 0 || (nodes[step - 2] ?? from).children.length > 1,
              })}
            {node.marks.map(signOf).join('')}
          </button>
          {notesOn(node)}
          {others.map((_, other) => (
            <div key={other} className="my-0.5 border-s-2 border-line ps-1.5 text-muted">
              {lineAt(parent, [...pathTo(step - 1), other + 1])}
            </div>
          ))}
        </Fragment>
      );
    });
  }

  return (
    <section
      ref={list}
      tabIndex={0}
      aria-label={t('moves')}
      className="card relative h-24 shrink-0 overflow-y-auto p-1.5 text-sm leading-6 md:h-44"
    >
      {notesOn(root)}
      {root.children.length === 0 && <p className="px-1 text-muted">{t('study.empty')}</p>}
      {lineAt(root, [0])}
    </section>
  );
}
