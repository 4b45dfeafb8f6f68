import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join, relative, sep } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { getMimeType } from 'hono/utils/mime';
import Negotiator from 'negotiator';

/** Best first. The build writes a file that compresses well in each, with the encoding as a second extension. */
const ENCODINGS = ['br', 'gzip'] as const;

/** Hardly any client asks for the plain form of what is compressed, so that need not be held as well. */
type Forms = { readonly br?: Buffer } & (
  { readonly gzip: Buffer; readonly plain?: Buffer } | { readonly gzip?: undefined; readonly plain: Buffer }
);

/** Something to send, held in memory. */
export type Content = Forms & { readonly type: string; readonly etag: string };

export function contentOf(name: string, forms: Forms): Content {
  const hash = createHash('sha1').update(forms.gzip ?? forms.plain);
  return { type: getMimeType(name) ?? 'application/octet-stream', etag: `W/"${hash.digest('base64url')}"`, ...forms };
}

export function plainOf({ gzip, plain }: Content): Buffer {
  return gzip ? (plain ?? gunzipSync(gzip)) : plain;
}

/** Every file in a folder, by its address. They are about ten megabytes in all, and a new build can then replace them under a running server. */
export function readFiles(folder: string): Map<string, Content> {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = new Set(entries.map(({ parentPath, name }) => join(parentPath, name)));
  const files = new Map<string, Content>();
  for (const stored of paths) {
    const path = stored.replace(/\.gzip$/, '');
    if (path.endsWith('.br')) continue;
    const br = paths.has(`${path}.br`) && { br: readFileSync(`${path}.br`) };
    const forms = path === stored ? { plain: readFileSync(path) } : { gzip: readFileSync(stored), ...br };
    files.set(`/${relative(folder, path).replaceAll(sep, '/')}`, contentOf(path, forms));
  }
  return files;
}

export function send(request: IncomingMessage, response: ServerResponse, content: Content, status = 200): void {
  const { type, etag } = content;
  response.setHeader('ETag', etag).appendHeader('Vary', 'Accept-Encoding');
  if (status === 200 && request.headers['if-none-match'] === etag) return void response.writeHead(304).end();
  const accepted = new Negotiator(request).encodings([...ENCODINGS]);
  const encoding = ENCODINGS.find((one) => content[one] && accepted.includes(one));
  const body = (encoding && content[encoding]) ?? plainOf(content);
  response
    .writeHead(status, {
      'Content-Type': type,
      'Content-Length': body.length,
      ...(encoding && { 'Content-Encoding': encoding }),
    })
    .end(body);
}
