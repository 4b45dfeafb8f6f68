import js from '@eslint/js';
import next from '@next/eslint-plugin-next';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.{test,cluster}.ts', '**/testing/**', 'e2e/**'];
const PRISMA = ['@prisma/*', 'better-sqlite3', 'pg', '**/generated/*'];
const DOORS = ['**/http/*', '**/socket/*'];
const ANY_ONE_GAME = ['**/battleship/*', '**/checkers/*'];

/** Imports run one way: app -> lib, server -> lib, and inside the server, http and socket -> rooms -> store. */
function layer(files, forbidden) {
  const patterns = [{ group: forbidden, message: 'This layer may not know that one: see docs/architecture.md.' }];
  return { files, ignores: TESTS, rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

const OUTSIDE_LIB = ['**/app/*', '**/server/*', 'node:*', 'react', 'next', 'next/*', ...PRISMA];

export default defineConfig(
  globalIgnores(['.next', '.dev', '**/dist', 'data', 'server/store/generated', 'next-env.d.ts', 'test-results']),
  js.configs.recommended,
  typescript.configs.strict,
  {
    files: ['{app,bench,examples,lib,server,scripts}/**/*.{js,ts,tsx}'],
    // The peers' types are there only once their benchmark has installed them. It runs tsc on them.
    ignores: [...TESTS, 'bench/peers/**'],
    extends: [typescript.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      eqeqeq: 'error',
      'no-undef': 'off',
      'no-restricted-syntax': [
        'error',
        {
          selector: "CallExpression[callee.property.name='any'] CallExpression[callee.property.name='timeout']",
          message: 'Inside AbortSignal.any, a timeout can be collected and never fire: abort from a timer instead.',
        },
      ],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  {
    files: ['{app,bench,lib,server}/**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: ['app/**'], extends: [reactHooks.configs.flat.recommended, next.configs.recommended] },
  {
    files: ['lib/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'In lib/, randomness is an argument.' },
        { object: 'Date', property: 'now', message: 'In lib/, time is an argument.' },
        { object: 'performance', property: 'now', message: 'In lib/, time is an argument.' },
      ],
    },
  },
  {
    // These index typed arrays in their inner loops, where a check of every read would halve the speed.
    files: ['lib/battleship/{odds,layouts/sweep,bots/admiral}/**', 'lib/checkers/{bots/*.ts,generator.ts,perft.ts}'],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  // In place of next/dynamic there is app/_ui/lazy.tsx, which cannot take a game off the screen.
  layer(['app/**'], ['**/server/*', 'node:*', 'next/dynamic', ...PRISMA]),
  layer(['lib/**'], OUTSIDE_LIB),
  layer(['lib/battleship/**'], [...OUTSIDE_LIB, '**/room/*', '**/checkers/*']),
  layer(['lib/checkers/**'], [...OUTSIDE_LIB, '**/room/*', '**/battleship/*']),
  layer(['lib/room/**'], [...OUTSIDE_LIB, ...ANY_ONE_GAME]),
  layer(['server/**'], ['**/app/*', ...PRISMA]),
  layer(['server/{http,socket}/**'], ['**/app/*', '**/store/*', ...PRISMA]),
  layer(['server/rooms/**'], ['**/app/*', ...DOORS, ...ANY_ONE_GAME, ...PRISMA]),
  layer(['server/store/**'], ['**/app/*', ...DOORS, '**/rooms/*', ...ANY_ONE_GAME]),
);
