import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { temporaryFolder } from '../testing/folders';
import { loadWordFilter, WordFilter } from './word-filter';

const filter = new WordFilter();

it.each([
  ['fuck you', '*** you'],
  ['FuckFace99', '***Face99'],
  ['XxMotherfuckerXx', 'Xx***Xx'],
  ['Big sh1t, bullshit', 'Big ***, ***'],
  ['you a$$hole', 'you ***'],
  ['ShitLord', '***Lord'],
  ['fück', '***'],
  ['what a dick', 'what a ***'],
  ['Free coins at https://scam.example/win now', 'Free coins at *** now'],
  ['visit SCAM.COM or t.me/scam', 'visit *** or ***'],
  ['www.scam.xyz, scam.рф', '***, ***'],
  ['Scam.Ru, FreeRobux.Gg, Scam.Xyz', '***, ***, ***'],
  ['bigdick, pornstar, sluts', '***, ***, ***'],
  ['write to me@scam.com', 'write to ***'],
])('%s is shown as %s', (text, masked) => {
  expect(filter.mask(text)).toBe(masked);
});

it('leaves ordinary names and words alone, in any script', () => {
  const ordinary = `Dickson|Dick Van Dyke|cockpit|Hancock|Scunthorpe|Cummings|Assange|Analía|Annalise|Fukuda|Yamashita|Shital|Sexton|Titus
    |Arsène|György|Bích Châu|Phúc|Fu|Hanuš|Гліб|Иван Сухов|李明|محمد|Σοφία|प्रिया|Mar Negro|Siriporn|Pornchai|Slutsky|Anna.Green|J.Kim|Dr.No|Mr.Bean|Class 7b|3.5 points|Good luck. Have fun`;
  for (const text of ordinary.split('|')) expect(filter.mask(text.trim())).toBe(text.trim());
});

it('takes more words from the host, in any script, from a file as an editor saves it', () => {
  const file = join(temporaryFolder(), 'words.txt');
  writeFileSync(file, '\uFEFF# Ours\r\n  дурак* \r\n\r\nfree  coins\r\nc++\r\n*\r\n! School.org\r\n!prick');
  const text = 'ДУРАКИ, Free coins, c++, придурак, school.org, prick, Ours';
  expect(loadWordFilter(file).mask(text)).toBe('***, ***, ***, придурак, school.org, prick, Ours');
  for (const encoding of ['latin1', 'utf16le']) {
    writeFileSync(file, encoding === 'latin1' ? 'cabrón' : 'plain', encoding);
    expect(() => loadWordFilter(file)).toThrow(/WORDS_FILE .* UTF-8/);
  }
});
