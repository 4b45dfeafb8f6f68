import { type Line, moveNumberAt } from '../line';
import { checkMove, type LegalMove, notationOf } from '../moves';
import { opensMove, type Position, samePosition } from '../position';
import { squaresIn } from './notation';
import type { GameRecord } from './record';

// A game's moves as a tree of variations, made from its record and turned back into one.

export interface TreeNode {
  /** Null at the root. */
  readonly move: LegalMove | null;
  /** As in "!?" or "$7". */
  readonly marks: readonly string[];
  /** Without their braces. Only the first move of a variation has a `preface`. */
  readonly comments: readonly string[];
  readonly preface: readonly string[];
  /** The words of variations that break the rules, kept as they were written. */
  readonly unplayable: readonly string[];
  /** The main line goes on with the first. */
  readonly children: readonly TreeNode[];
}

export interface GameTree extends Omit<GameRecord, 'line' | 'notes'> {
  readonly start: Position;
  readonly root: TreeNode;
}

/** Which child to take at each step from the root. */
export type TreePath = readonly number[];

interface Growing extends TreeNode {
  readonly marks: string[];
  readonly comments: string[];
  readonly preface: string[];
  readonly unplayable: string[];
  readonly children: Growing[];
}

function nodeFor(move: LegalMove | null): Growing {
  return { move, marks: [], comments: [], preface: [], unplayable: [], children: [] };
}

const isComment = (word: string): boolean => word.startsWith('{');
const isMark = (word: string): boolean => /^(\$|\(?[!?])/.test(word);
const isMoveNumber = (word: string): boolean => /^\d*\.+$/.test(word);

function closingOf(words: readonly string[], opening: number): number {
  let at = opening;
  for (let depth = 1; depth > 0 && at < words.length;) depth += { '(': 1, ')': -1 }[words[++at] ?? ''] ?? 0;
  return at;
}

/** Hangs the note that begins `at` on the node, or if it is a variation on the node's parent. Gives where the note ends. */
function annotate(node: Growing, words: readonly string[], at: number, fork: Fork | null): number {
  const word = words[at] ?? '';
  if (isComment(word)) node.comments.push(word.slice(1, -1));
  else if (isMark(word)) node.marks.push(word);
  if (word !== '(') return at;
  const end = closingOf(words, at);
  const others = fork && variationOf(fork.before, words.slice(at + 1, end));
  if (others) for (const other of others) fork.parent.children.push(other);
  else for (const kept of words.slice(at, end + 1)) node.unplayable.push(kept);
  return end;
}

interface Fork {
  readonly parent: Growing;
  readonly before: Position;
}

/** Its first move, and any others that it gives for that one. Null if it has no move, or one that is not legal. */
function variationOf(start: Position, words: readonly string[]): Growing[] | null {
  const root = nodeFor(null);
  let [node, fork]: [Growing, Fork | null] = [root, null];
  for (let at = 0; at < words.length; at++) {
    const word = words[at] ?? '';
    if (isMoveNumber(word)) continue;
    if (word === '(' || isComment(word) || isMark(word)) {
      at = annotate(node, words, at, fork);
      continue;
    }
    const before: Position = node.move?.after ?? start;
    const move = /^[\da-h]/.test(word) && checkMove(before, squaresIn(word, true));
    if (!move || !move.ok) return null;
    fork = { parent: node, before };
    node = nodeFor(move.value);
    fork.parent.children.push(node);
  }
  if (root.marks.length + root.unplayable.length > 0) return null;
  root.children[0]?.preface.push(...root.comments);
  return fork && root.children;
}

export function treeOf({ line, notes, ...game }: GameRecord): GameTree {
  const root = nodeFor(null);
  let [node, fork]: [Growing, Fork | null] = [root, null];
  for (let ply = 0; ; ply++) {
    const words = notes.get(ply) ?? [];
    for (let at = 0; at < words.length; at++) at = annotate(node, words, at, fork);
    const move = line.moves[ply];
    if (!move) return { ...game, start: line.start, root };
    fork = { parent: node, before: node.move?.after ?? line.start };
    node = nodeFor(move);
    fork.parent.children.push(node);
  }
}

/** A node and those that follow it in its line. */
export function lineFrom(first: TreeNode | undefined): TreeNode[] {
  const nodes: TreeNode[] = [];
  for (let node = first; node; [node] = node.children) nodes.push(node);
  return nodes;
}

const braced = (comment: string): string => `{${comment}}`;

function wordsAfter(start: Position, node: TreeNode, parent: TreeNode | undefined, ply: number): string[] {
  const others = parent?.children[0] === node ? parent.children.slice(1) : [];
  const variations = parent ? others.flatMap((other) => ['(', ...variationWords(start, other, parent, ply), ')']) : [];
  return [...node.marks, ...node.comments.map(braced), ...variations, ...node.unplayable];
}

function variationWords(start: Position, first: TreeNode, from: TreeNode, firstPly: number): string[] {
  return lineFrom(first).flatMap((node, step, nodes) => {
    const [parent, ply] = [nodes[step - 1] ?? from, firstPly + step];
    const before = parent.move?.after ?? start;
    const dots = opensMove(before) ? '.' : step === 0 && '...';
    return [
      ...node.preface.map(braced),
      ...(dots ? [`${moveNumberAt({ start }, ply)}${dots}`] : []),
      node.move ? notationOf(before, node.move) : '',
      ...wordsAfter(start, node, parent, ply),
    ];
  });
}

export function recordOfTree({ start, root, ...game }: GameTree): GameRecord {
  const nodes = lineFrom(root);
  const notes = nodes.map((node, ply): [number, string[]] => [
    ply,
    [...wordsAfter(start, node, nodes[ply - 1], ply - 1), ...(node.children[0]?.preface.map(braced) ?? [])],
  ]);
  const line = { start, moves: nodes.flatMap(({ move }) => move ?? []) };
  return { ...game, line, notes: new Map(notes.filter(([, words]) => words.length > 0)) };
}

/** From the root, as far as the path can be followed. */
export function nodesAlong({ root }: GameTree, path: TreePath): TreeNode[] {
  const nodes = [root];
  for (const child of path) {
    const node = nodes.at(-1)?.children[child];
    if (!node) break;
    nodes.push(node);
  }
  return nodes;
}

export function lineAlong(tree: GameTree, path: TreePath): Line {
  return { start: tree.start, moves: nodesAlong(tree, path).flatMap(({ move }) => move ?? []) };
}

/** The path, and on to the end of its line. */
export function extended(tree: GameTree, path: TreePath): TreePath {
  return [...path, ...lineFrom(nodesAlong(tree, path).at(-1)?.children[0]).map(() => 0)];
}

export interface Study {
  readonly tree: GameTree;
  /** To the position that is on the board. */
  readonly path: TreePath;
}

function changedAt(tree: GameTree, path: TreePath, change: (node: TreeNode) => Partial<TreeNode>): GameTree {
  const nodes = nodesAlong(tree, path);
  const last = nodes.pop() ?? tree.root;
  const root = nodes.reduceRight(
    (child, parent, step): TreeNode => ({ ...parent, children: parent.children.with(path[step] ?? 0, child) }),
    { ...last, ...change(last) },
  );
  const [was, is] = [tree.root, root].map((first) => lineFrom(first).at(-1)?.move);
  // A result is of the moves that were played.
  return { ...tree, root, result: was === is ? tree.result : '*' };
}

export function withNotes(
  { tree, path }: Study,
  notes: Partial<Pick<TreeNode, 'marks' | 'comments' | 'preface'>>,
): Study {
  return { tree: changedAt(tree, path, () => notes), path };
}

/** Goes on with a move, which becomes the last variation unless the tree has it. */
export function withMove({ tree, path }: Study, move: LegalMove): Study {
  const { children = [] } = nodesAlong(tree, path).at(-1) ?? {};
  const known = children.findIndex((child) => child.move && samePosition(child.move.after, move.after));
  if (known >= 0) return { tree, path: [...path, known] };
  return {
    tree: changedAt(tree, path, () => ({ children: [...children, nodeFor(move)] })),
    path: [...path, children.length],
  };
}

/** Without the last move of the path, and all that follows it. */
export function withoutMove({ tree, path }: Study): Study {
  const before = path.slice(0, -1);
  const without = ({ children }: TreeNode): Partial<TreeNode> => ({
    children: children.filter((_, child) => child !== path.at(-1)),
  });
  return { tree: changedAt(tree, before, without), path: before };
}

/** The variation that the path is in takes the place of the line that it left. */
export function promoted({ tree, path }: Study): Study {
  const fork = path.findLastIndex((child) => child > 0);
  const first = ({ children }: TreeNode): Partial<TreeNode> => ({
    children: [
      ...children.filter((_, child) => child === path[fork]),
      ...children.filter((_, child) => child !== path[fork]),
    ],
  });
  return fork < 0 ? { tree, path } : { tree: changedAt(tree, path.slice(0, fork), first), path: path.with(fork, 0) };
}

/** With these moves after that many plies of the main line, and the first few of them on the board. */
export function withVariation(tree: GameTree, ply: number, moves: readonly LegalMove[], shown: number): Study {
  const study = moves.reduce(withMove, { tree, path: Array<number>(ply).fill(0) });
  return { ...study, path: study.path.slice(0, ply + shown) };
}
