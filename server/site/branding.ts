import { gzipSync } from 'node:zlib';
import { english } from '../runtime/errors';
import { type Content, contentOf, plainOf } from './files';

// The pages are built before the host has named the site, so its name is put into them when they are read.

const BUILT_NAME = english('site.name');

/** Every character that could mean something, by its code, as `escape` writes that. */
function escaped(name: string, escape: (code: number) => string): string {
  return name.replace(/[^\w \u00a0-\u2027\u2030-\uffff]/g, (character) => escape(character.charCodeAt(0)));
}

function inJson(name: string, backslash: string): string {
  return escaped(name, (code) => `${backslash}u${code.toString(16).padStart(4, '0')}`);
}

/** In a page's scripts, the name stands in JSON that is itself inside a string. */
export function brandedPage(page: string, name: string): string {
  if (name === BUILT_NAME) return page;
  const [inHtml, inScript] = [escaped(name, (code) => `&#${code};`), inJson(name, '\\\\')];
  return page
    .split(/(<script.*?<\/script>)/s)
    .map((part) => part.replaceAll(BUILT_NAME, part.startsWith('<script') ? inScript : inHtml))
    .join('');
}

/** For a page's data and the manifest, which are JSON. */
export function brandedFile(path: string, file: Content, name: string): Content {
  if (name === BUILT_NAME || !/\.(txt|webmanifest)$/.test(path)) return file;
  const branded = plainOf(file).toString().replaceAll(BUILT_NAME, inJson(name, '\\'));
  return contentOf(path, { gzip: gzipSync(branded) });
}
