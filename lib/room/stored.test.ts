import { expect, it } from 'vitest';
import { rulesetSchema } from '../battleship/requests';
import { timerSchema } from '../protocol/room';
import { STANDARD } from '../testing/battles';
import { FORMAT_VERSION, readEvents, readSettings } from './stored';

const SETTINGS = { kind: 'checkers', rules: 'checkers', ruleset: { side: 'black' }, timer: 60, series: null };
const stored = (value, version) => ({ json: JSON.stringify(value), version });

/** As if version 1 had kept the timer in minutes, and version 2 had called a chat message `text`. */
const UPGRADES = [
  { settings: ({ minutes, ...rest }) => ({ ...rest, timer: 60 * minutes }) },
  { events: (events, { kind }) => events.map(({ text, ...rest }) => ({ ...rest, message: `${text} (${kind})` })) },
];

it('takes what each version stored through just the upgrades that came after it', () => {
  expect(readSettings(stored({ ...SETTINGS, timer: undefined, minutes: 1 }, 1), UPGRADES)).toEqual(SETTINGS);
  for (const version of [2, 3]) expect(readSettings(stored(SETTINGS, version), UPGRADES)).toEqual(SETTINGS);

  const said = { type: 'said', by: 'owner', message: 'Hello (checkers)' };
  for (const version of [1, 2])
    expect(readEvents(stored([{ type: 'said', by: 'owner', text: 'Hello' }], version), SETTINGS, UPGRADES)).toEqual([
      said,
    ]);
  expect(readEvents(stored([said], 3), SETTINGS, UPGRADES)).toEqual([said]);
});

it.each([0, FORMAT_VERSION + 1])('refuses the unknown version %i', (version) => {
  expect(() => readSettings(stored(SETTINGS, version))).toThrow(`Stored format ${version} is not known`);
  expect(() => readEvents(stored([], version), SETTINGS)).toThrow(`Stored format ${version} is not known`);
});

it('reads a timer and a ruleset that can no longer be asked for', () => {
  const ruleset = { ...STANDARD, width: 25, ships: [[12, 1]], turns: 'streak', salvo: true };
  const settings = { kind: 'battleship', rules: 'custom', ruleset, timer: 45, series: null };
  expect([rulesetSchema.safeParse(ruleset).success, timerSchema.safeParse(45).success]).toEqual([false, false]);
  expect(readSettings(stored(settings, 1))).toEqual(settings);
});
