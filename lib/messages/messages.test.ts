import { isLiteralElement, isPluralElement, isSelectElement, parse } from '@formatjs/icu-messageformat-parser';
import { describe, expect, it } from 'vitest';
import presets from '@/presets.json';
import { REFUSAL_STATUS } from '../games';
import { MESSAGES } from './all';
import english from './en.json';
import { LOCALES } from './locales';

it('has a sentence for every refusal, and for no other', () => {
  expect(Object.keys(english.refusal).sort()).toEqual(
    [
      ...Object.keys(REFUSAL_STATUS),
      'offline',
      'not_kept',
      'nothing_found',
      'passkey_held',
      'passkey_unfinished',
      'push_failed',
      'push_not_allowed',
    ].sort(),
  );
});

function flattened(messages, prefix = '') {
  return Object.entries(messages).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flattened(value, `${prefix}${key}.`),
  );
}

function partsOf(elements) {
  return elements.flatMap((element) => [
    element,
    ...partsOf([...(element.children ?? []), ...Object.values(element.options ?? {}).flatMap(({ value }) => value)]),
  ]);
}

/** The values and tags that a sentence takes, and the cases that it tells apart. Gender is each language's own affair. */
function shapeOf(text) {
  const parts = partsOf(parse(text)).filter((part) => !isLiteralElement(part) && part.value && part.value !== 'gender');
  const cases = parts
    .filter(isSelectElement)
    .flatMap(({ value, options }) => Object.keys(options).map((option) => `${value}=${option}`));
  return new Set([...parts.map(({ value }) => value), ...cases]);
}

describe.each(LOCALES.filter((locale) => locale !== 'en'))('in %s', (locale) => {
  const [source, translated] = [english, MESSAGES[locale]].map((messages) => new Map(flattened(messages)));

  it('no key is missing, and none is left over', () => {
    expect([...translated.keys()].sort()).toEqual([...source.keys()].sort());
  });

  it('each sentence takes the same values as the English, and is not the English', () => {
    for (const [key, text] of source) {
      expect(shapeOf(translated.get(key)), key).toEqual(shapeOf(text));
      if (/[a-z]{3,} [a-z]{2,} [a-z]{3,}/.test(text)) expect(translated.get(key), key).not.toBe(text);
    }
  });

  it('a plural that inflects has every form that whole numbers take', () => {
    const forms = new Set([1, 2, 5, 21].map((count) => new Intl.PluralRules(locale).select(count)));
    for (const [key, text] of translated) {
      for (const { options } of partsOf(parse(text)).filter(isPluralElement)) {
        if (options.one) expect(Object.keys(options), key).toEqual(expect.arrayContaining([...forms]));
      }
    }
  });

  it('only ships are listed as feminine', () => {
    const { feminine, ...ships } = MESSAGES[locale].ships;
    expect(Object.keys(ships)).toEqual(expect.arrayContaining(feminine.split(' ')));
  });
});

it('has each preset in every language', () => {
  for (const { translations } of presets) expect(['en', ...Object.keys(translations)]).toEqual(LOCALES);
});
