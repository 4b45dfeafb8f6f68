import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { PICTURE_SIZE } from '@/lib/room/title';

// This runs in the worker threads. A picture has no words, so it needs no fonts and holds nothing that a user wrote.

export const COLOURS = { night: '#0a1626', gold: '#f5b34a', paper: '#f4efe2' };

const LOGO = `<g fill="none" stroke="${COLOURS.gold}" stroke-width="2" stroke-linecap="round"><circle r="9.5"/><path d="M0-12.5v4M0 8.5v4M-12.5 0h4M8.5 0h4"/></g><path d="M-6.2.5H6.7L4.3 4.2h-8.7zM-3-2.4h2v-2.4H.6v2.4h1.8v2.3H-3z" fill="${COLOURS.paper}"/>`;
const CROWN = `<path d="M-5.2 3.4-6-3.2-2.7-.4 0-5 2.7-.4 6-3.2 5.2 3.4Z" fill="${COLOURS.gold}"/>`;

export function placed(svg: string, x: number, y: number, scale: number): string {
  return `<g transform="translate(${x} ${y}) scale(${scale})">${svg}</g>`;
}

export const logoAt = (x: number, y: number, scale: number): string => placed(LOGO, x, y, scale);
export const crownAt = (x: number, y: number, scale: number): string => placed(CROWN, x, y, scale);

/** Each game's bundle has its own copy of this module, and the renderer may be loaded only once in a thread. */
const thread = globalThis as { renderer?: Promise<void> };

/** Turns a game's drawing, in SVG, into a PNG of the size that a link's preview has. */
export async function pngOf(drawing: string): Promise<Uint8Array> {
  await (thread.renderer ??= initWasm(
    readFileSync(createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm')),
  ));
  const { width, height } = PICTURE_SIZE;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${drawing}</svg>`;
  const renderer = new Resvg(svg, { background: COLOURS.night });
  const image = renderer.render();
  try {
    return image.asPng();
  } finally {
    image.free();
    renderer.free();
  }
}
