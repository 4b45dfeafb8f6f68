import js from '@eslint/js';
import next from '@next/eslint-plugin-next';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import { importX } from 'eslint-plugin-import-x';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';
import { gameKinds } from './scripts/steps.js';

const TESTS = ['**/*.{test,cluster}.ts', '**/testing/**', 'e2e/**'];
const PRISMA = ['@prisma/*', 'better-sqlite3', 'pg', '**/store/generated/*'];
const OUTSIDE_LIB = ['node:*', 'react', 'next', 'next/*', ...PRISMA];

const GAMES = gameKinds();
const LISTS = ['lib/games.ts', 'server/games/list.ts', 'app/games.ts'];
/** It shows off the games, whose code would otherwise come late, or with every page. */
const FRONT_PAGE = 'app/page.tsx';
/** A game may also have a page of its own name, and these others. */
const PAGES = { battleship: ['app/daily', 'app/hunt', 'app/practice'] };
const foldersOf = (game) => [
  `lib/${game}`,
  `server/games/${game}`,
  `app/_${game}`,
  `app/${game}`,
  ...(PAGES[game] ?? []),
];

/** Keeps these packages out of some files. */
function without(files, packages) {
  const patterns = [{ group: packages, message: 'This layer may not use that: see docs/architecture.md.' }];
  return { files, ignores: TESTS, rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

function zone(target, from, message) {
  return { target, from, message: `${message}: see docs/architecture.md.` };
}

const ONE_WAY = 'Imports run one way';
const NOT_THE_BENCHMARKS = zone(['app', 'lib', 'server'], 'bench', ONE_WAY);
const LAYERS = [
  NOT_THE_BENCHMARKS,
  zone(['lib', 'server'], 'app', ONE_WAY),
  zone(['lib', 'app'], 'server', ONE_WAY),
  zone(['server/http', 'server/socket', 'server/games'], 'server/store', ONE_WAY),
  zone(
    [
      'server/admin',
      'server/words',
      'server/notifications',
      'server/players',
      'server/rooms',
      'server/store',
      'server/tournaments',
      'server/workers',
    ],
    ['server/http', 'server/socket', 'server/games'],
    ONE_WAY,
  ),
  zone('server/store', 'server/rooms', ONE_WAY),
  zone(['server/store', 'server/rooms'], 'server/players', ONE_WAY),
  zone(
    ['server/store', 'server/rooms', 'server/players'],
    ['server/admin', 'server/notifications', 'server/tournaments'],
    ONE_WAY,
  ),
  zone(
    ['lib/room/events.ts', 'lib/room/stored.ts', 'lib/*/events.ts'],
    ['lib/protocol/**', 'lib/*/requests.ts', 'lib/*/protocol.ts'],
    'What is stored is never read by the schemas for requests',
  ),
];

/** Keeps the folders of these games out of some files. */
function paths(files, games, ignores) {
  const game = games.length > 0 ? [zone('.', games.flatMap(foldersOf), 'Only a list of games may import a game')] : [];
  return {
    files,
    ignores: [...TESTS, ...ignores],
    rules: { 'import-x/no-restricted-paths': ['error', { zones: [...LAYERS, ...game] }] },
  };
}

export default defineConfig(
  globalIgnores(['.next', 'out', '.dev', '**/dist', 'data', '**/generated', 'next-env.d.ts', 'test-results']),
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
  {
    files: ['app/**'],
    extends: [reactHooks.configs.flat.recommended, next.configs.recommended],
    // The pages are built as files, so next/image would optimise nothing.
    rules: { '@next/next/no-img-element': 'off' },
  },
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
  // AssemblyScript has integers of 64 bits.
  { files: ['**/assembly/**'], rules: { 'no-loss-of-precision': 'off' } },
  {
    // These index typed arrays in their inner loops, where a check of every read would halve the speed.
    files: [
      'lib/battleship/{odds,layouts/sweep,bots/admiral}/**',
      'lib/battleship/layouts/{estimate,shuffle}.ts',
      'lib/checkers/{bots/*.ts,movegen.ts,squares.ts}',
      'bench/checkers/{endgames,self-play}.ts',
    ],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  {
    files: ['{app,bench,lib,server}/**/*.{ts,tsx}'],
    plugins: { 'import-x': importX },
    // Without these settings the rules below pass over TypeScript in silence.
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts', '.tsx'] },
      'import-x/resolver-next': [createTypeScriptImportResolver()],
    },
    rules: {
      'import-x/no-cycle': ['error', { includeTypes: true, ignoreExternal: true }],
      'import-x/no-restricted-paths': ['error', { zones: [NOT_THE_BENCHMARKS] }],
    },
  },
  paths(['{app,lib,server}/**/*.{ts,tsx}'], GAMES, [...LISTS, FRONT_PAGE]),
  ...GAMES.map((game) =>
    paths(
      foldersOf(game).map((folder) => `${folder}/**/*.{ts,tsx}`),
      GAMES.filter((other) => other !== game),
      [],
    ),
  ),
  // In place of next/dynamic there is app/_ui/lazy.tsx, which cannot take a game off the screen.
  {
    ...without(['app/**'], ['node:*', 'next/dynamic', 'next/link', ...PRISMA]),
    ignores: [...TESTS, 'app/_ui/link.tsx'],
  },
  without(['lib/**'], OUTSIDE_LIB),
  { ...without(['server/**'], PRISMA), ignores: [...TESTS, 'server/store/**'] },
);
