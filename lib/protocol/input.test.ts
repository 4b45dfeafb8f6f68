import { expect, it } from 'vitest';
import { messageSchema, nameSchema } from './input';

it.each(['Ada', 'Адмирал', '提督', 'أمير البحر', '<b>&amp;</b>', "'; DROP TABLE", '👩‍✈️', '🚢'.repeat(40)])(
  'keeps the name %s as it is',
  (name) => expect(nameSchema.parse(` ${name} `)).toBe(name),
);

it.each(['', '   ', '\u200b\u3164', 'x'.repeat(41), 'a\nb', 'a\0b', 'half \ud83d'])('refuses the name %j', (name) => {
  expect(nameSchema.safeParse(name).success).toBe(false);
});

it('lets a message have up to 500 characters, and several lines', () => {
  expect(messageSchema.parse('one\ntwo')).toBe('one\ntwo');
  expect(messageSchema.safeParse('🚢'.repeat(500)).success).toBe(true);
  expect(messageSchema.safeParse('x'.repeat(501)).success).toBe(false);
});
