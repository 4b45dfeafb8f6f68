import { expect, it } from 'vitest';
import { REFUSAL_STATUS } from '../refusal';
import english from './en.json';

it('has a sentence for every refusal, and for no other', () => {
  expect(Object.keys(english.refusal).sort()).toEqual([...Object.keys(REFUSAL_STATUS), 'offline'].sort());
});
