import { expect, it } from 'vitest';
import { isLetter } from './keyboard';

it.each([
  ['QWERTY', { key: 'R', code: 'KeyR' }, true],
  ['Russian', { key: 'к', code: 'KeyR' }, true],
  ['Dvorak, by the letter', { key: 'r', code: 'KeyO' }, true],
  ['Dvorak, by the place', { key: 'p', code: 'KeyR' }, false],
  ['Russian, with Ctrl', { key: 'к', code: 'KeyR', ctrlKey: true }, false],
])('hears R on %s', (_, event, isHeard) => {
  expect(isLetter(event, 'r')).toBe(isHeard);
});
