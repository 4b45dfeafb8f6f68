import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join, relative, sep } from 'node:path';
import { getMimeType } from 'hono/utils/mime';
import Negotiator from 'negotiator';

/** Best first. The build writes each beside the plain file, with the encoding as a second extension. */
const ENCODINGS = ['br', 'gzip'] as const;

/** Something to send, held in memory in each encoding that it has. */
export interface Content {
  readonly type: string;
  readonly etag: string;
  readonly plain: Buffer;
  readonly encoded: Readonly<Partial<Record<(typeof ENCODINGS)[number], Buffer | undefined>>>;
}

export function contentOf(name: string, plain: Buffer, encoded: Content['encoded']): Content {
  const etag = `W/"${createHash('sha1').update(plain).digest('base64url')}"`;
  return { type: getMimeType(name) ?? 'application/octet-stream', etag, plain, encoded };
}

/** Every file in a folder, by its address. They are about ten megabytes in all, and a new build can then replace them under a running server. */
export function readFiles(folder: string): Map<string, Content> {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = new Set(entries.map(({ parentPath, name }) => join(parentPath, name)));
  const files = new Map<string, Content>();
  for (const path of paths) {
    if (ENCODINGS.some((encoding) => path.endsWith(`.${encoding}`))) continue;
    const encoded = ENCODINGS.filter((encoding) => paths.has(`${path}.${encoding}`)).map(
      (encoding) => [encoding, readFileSync(`${path}.${encoding}`)] as const,
    );
    files.set(
      `/${relative(folder, path).replaceAll(sep, '/')}`,
      contentOf(path, readFileSync(path), Object.fromEntries(encoded)),
    );
  }
  return files;
}

export function send(
  request: IncomingMessage,
  response: ServerResponse,
  { type, etag, plain, encoded }: Content,
  status = 200,
): void {
  response.setHeader('ETag', etag).appendHeader('Vary', 'Accept-Encoding');
  if (status === 200 && request.headers['if-none-match'] === etag) return void response.writeHead(304).end();
  const accepted = new Negotiator(request).encodings([...ENCODINGS]);
  const encoding = ENCODINGS.find((one) => encoded[one] && accepted.includes(one));
  const body = (encoding && encoded[encoding]) ?? plain;
  response
    .writeHead(status, {
      'Content-Type': type,
      'Content-Length': body.length,
      ...(encoding && { 'Content-Encoding': encoding }),
    })
    .end(body);
}
