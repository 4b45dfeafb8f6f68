import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { played } from '../../testing/checkers';
import { positionAt } from '../line';
import { legalMoves } from '../moves';
import { startOf } from '../position';
import { VARIANT_IDS } from '../variants';
import { readGames } from './read';
import { recordOfPosition } from './record';
import { lineAlong, promoted, recordOfTree, treeOf, withMove, withNotes, withoutMove } from './tree';
import { writeGame } from './write';

const read = (text, variant?) => [...readGames(text, variant)][0];
const written = (tree) => writeGame(recordOfTree(tree));
const movetextOf = (tree) => written(tree).split('\n\n')[1].replace(/\s+/g, ' ').trim();

describe('a tree of variations', () => {
  const ANNOTATED =
    '{Intro} 1. 11-15 {Best} ( {Or} 1. 9-14! 22-18 ( 1... 22-17?! $13 {Rare} ) 2. 5-9 ) ( 1. 10-15 ) 23-19 *';

  it('is read from PDN and written back with every comment and mark', () => {
    const tree = treeOf(read(ANNOTATED));
    expect(lineAlong(tree, [1, 1])).toEqual(played('9-14 22-17'));
    expect(movetextOf(tree)).toBe(ANNOTATED);
  });

  it('keeps a variation that breaks the rules as it was written', () => {
    const text = '1. 11-15 ( 1. 9-14 22-10 {Slip} ) 23-19 ( 1... 22-18 ( 1... 1-5 ) ) *';
    const tree = treeOf(read(text));
    expect(tree.root.children.length).toBe(1);
    expect(movetextOf(tree)).toBe(text);
  });

  it('promotes the variation that the board is in, and deletes from the move on', () => {
    const tree = treeOf(read('1. 11-15 (1. 9-14 22-18 (1... 22-17)) 23-19 *'));
    const once = promoted({ tree, path: [1, 1] });
    expect([once.path, movetextOf(once.tree)]).toEqual([[1, 0], '1. 11-15 ( 1. 9-14 22-17 ( 1... 22-18 ) ) 23-19 *']);
    expect(movetextOf(promoted(once).tree)).toBe('1. 9-14 ( 1. 11-15 23-19 ) 22-17 ( 1... 22-18 ) *');
    expect(movetextOf(withoutMove({ tree, path: [0] }).tree)).toBe('1. 9-14 22-18 ( 1... 22-17 ) *');
  });

  it('keeps a game’s result only while its main line is the one that was played', () => {
    const study = { tree: treeOf(read('1. 11-15 (1. 9-14) 23-19 1-0')), path: [1] };
    const onward = played('11-15 23-19 8-11').moves[2];
    const edited = [
      withoutMove(study),
      withNotes(study, { marks: ['!'] }),
      promoted(study),
      withMove({ ...study, path: [0, 0] }, onward),
    ];
    expect(edited.map(({ tree }) => tree.result)).toEqual(['1-0', '1-0', '*', '*']);
  });

  it.each(VARIANT_IDS)('comes through PDN unchanged after any edits, in %s checkers', (variant) => {
    const edit = fc.tuple(
      fc.nat(11),
      fc.nat(40),
      fc.constantFrom('Sharp', '11-15 * 1-0 (sic)', '[Event "x"]; <b>', 'é 碁'),
    );
    fc.assert(
      fc.property(fc.array(edit, { minLength: 40, maxLength: 150 }), (edits) => {
        let study = { tree: treeOf(recordOfPosition(startOf(variant))), path: [] };
        for (const [what, choice, words] of edits) {
          const legal = legalMoves(positionAt(lineAlong(study.tree, study.path)));
          const marks = study.path.length > 0 ? [['!'], ['?!', '$13']][choice % 2] : [];
          if (what === 0) study = { ...study, path: study.path.slice(0, -(choice % 4) - 1) };
          else if (what === 1) study = withNotes(study, { comments: [words], marks });
          else if (what === 2) study = choice < 20 ? promoted(study) : withoutMove(study);
          else if (legal.length > 0) study = withMove(study, legal[choice % legal.length]);
        }
        expect(treeOf(read(written(study.tree))).root).toEqual(study.tree.root);
      }),
      { numRuns: 25 },
    );
  });
});

describe('the variant of a game', () => {
  it('goes by GameType in and out, with White first and 1-0 for White', () => {
    const game = read('[GameType "25,W,8,8,A0,0"] 1. c3-d4 f6-e5 2. d4xf6 (2. g3-h4) 2-0');
    expect(writeGame(game)).toBe('[GameType "25"]\n[Result "1-0"]\n\n1. c3-d4 f6-e5 2. d4:f6 ( 2. g3-h4 ) *\n');
    expect(writeGame(read('[GameType "26"] 1. 22-18 11-15 2. 18x11 *'))).toContain('1. c3-d4 f6-e5 2. d4xf6 *');
  });

  it('is the one that was picked where the tags name none, and is suggested when English fails', () => {
    const text = '[FEN "W:Wd4,g1:Bc3,h8"] 1. d4:b2 *';
    expect(read(text)).toMatchObject({ cause: { code: 'fen_malformed' }, suggestion: 'russian' });
    expect(read(text, 'brazilian').line.start.variant).toBe('brazilian');
    expect(read('[GameType "21"] 1. 11-15 *', 'russian').line.start.variant).toBe('english');
    expect(read('1. 11-19 *').suggestion).toBeUndefined();
  });

  it('is refused by name if it is not played here', () => {
    expect(read('[GameType "40"] *').cause).toMatchObject({ code: 'other_game', details: { name: 'frisian' } });
  });
});
