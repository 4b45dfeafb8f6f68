import { expect, it } from 'vitest';
import { localeOf } from './locale';

it.each([
  [undefined, 'pt-PT,pt;q=0.9,en;q=0.5', 'pt-BR'],
  [undefined, 'en;q=0.1, es-MX', 'es'],
  [undefined, 'de-DE,ru;q=0.8', 'ru'],
  [undefined, 'ja', 'en'],
  [undefined, '*, !!;q=9, ru_RU', 'en'],
  [undefined, '', 'en'],
  ['es', 'ru', 'es'],
  ['../x', 'ru', 'ru'],
])('with the choice %s and Accept-Language "%s", the page is in %s', (chosen, header, locale) => {
  expect(
    localeOf({ headers: { cookie: chosen && `other=1; wardroom_locale=${chosen}`, 'accept-language': header } }),
  ).toBe(locale);
});
