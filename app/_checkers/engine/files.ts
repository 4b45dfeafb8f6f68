import type { EngineCode } from '@/lib/checkers/bots/search';

// The search and its weights are part of the offline copy. The endgame tables are larger, so only a browser that plays checkers keeps them.

const CACHE = 'wardroom-endgames';

async function fetchFile(address: URL): Promise<Response> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address.pathname} answered ${response.status}`);
  return response;
}

export async function fetchEngineCode(): Promise<EngineCode> {
  const bytesAt = async (address: URL): Promise<Uint8Array<ArrayBuffer>> =>
    new Uint8Array(await (await fetchFile(address)).arrayBuffer());
  const [search, english, russian, brazilian] = await Promise.all([
    bytesAt(new URL('../../../lib/checkers/bots/generated/search.bin', import.meta.url)),
    bytesAt(new URL('../../../lib/checkers/bots/weights/english.bin', import.meta.url)),
    bytesAt(new URL('../../../lib/checkers/bots/weights/russian.bin', import.meta.url)),
    bytesAt(new URL('../../../lib/checkers/bots/weights/brazilian.bin', import.meta.url)),
  ]);
  return { module: await WebAssembly.compile(search), weights: { english, russian, brazilian } };
}

export async function fetchEndgames(): Promise<Response> {
  const address = new URL('../../../lib/checkers/bots/endgames.bin', import.meta.url);
  // Over plain HTTP there are no caches, and a browser may also refuse them or run out of room.
  const cache = 'caches' in globalThis ? await caches.open(CACHE).catch(() => undefined) : undefined;
  const kept = await cache?.match(address);
  if (kept) return kept;
  const response = await fetchFile(address);
  for (const older of (await cache?.keys()) ?? []) await cache?.delete(older);
  await cache?.put(address, response.clone()).catch(() => undefined);
  return response;
}
