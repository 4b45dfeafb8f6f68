import { useState, useTransition } from 'react';
import useSWR, { type SWRConfiguration, type SWRResponse } from 'swr';
import type { ErrorBody } from '@/lib/protocol/room';
import type { RefusalCode, RefusalDetails } from '@/lib/refusal';
import { isDevicePath, ON_DEVICE } from './device';
import { OWN_PAGE_HEADER } from '@/lib/protocol/limits';

export const GIVE_UP_MS = 25_000;
/** Where this device could answer too, a server that is silent for this long is taken to be out of reach. */
export const SILENCE_MS = 6_000;

export interface ApiError {
  readonly code:
    | RefusalCode
    | 'offline'
    | 'not_kept'
    | 'nothing_found'
    | 'passkey_held'
    | 'passkey_unfinished'
    | 'push_failed'
    | 'push_not_allowed';
  readonly details: RefusalDetails;
}

export class RequestFailed extends Error implements ApiError {
  constructor(
    readonly code: ApiError['code'],
    readonly details: RefusalDetails = {},
  ) {
    super(code);
  }
}

type Answer = (path: string, body: unknown) => Promise<unknown>;
let loadDevice: (() => Promise<Answer>) | undefined;

/** The code that answers on this device needs every game, and they need this module, so it is handed in from outside. */
export function answerOnDeviceWith(load: () => Promise<Answer>): void {
  loadDevice = load;
}

async function askDevice(path: string, body: unknown): Promise<unknown> {
  const answer = await loadDevice?.().catch(() => undefined);
  if (!answer) throw new RequestFailed('offline');
  return answer(path, body);
}

export async function askServer(
  path: string,
  request: RequestInit & { headers?: Record<string, string> },
): Promise<unknown> {
  let response: Response;
  let reply: unknown;
  try {
    const headers = { 'Content-Type': 'application/json', [OWN_PAGE_HEADER]: '1', ...request.headers };
    response = await fetch(`/api${path}`, { ...request, headers });
    reply = await response.json();
  } catch {
    throw new RequestFailed('offline');
  }
  if (response.ok) return reply;
  const { code, details } = reply as ErrorBody;
  throw new RequestFailed(code, details);
}

/** A GET, or with a body a POST. */
export function api<Reply>(path: string, body?: unknown, signal = AbortSignal.timeout(GIVE_UP_MS)): Promise<Reply> {
  const post = body === undefined ? {} : { method: 'POST', body: JSON.stringify(body) };
  return (isDevicePath(path) ? askDevice(path, body) : askServer(path, { ...post, signal })) as Promise<Reply>;
}

export async function apiDelete(path: string): Promise<void> {
  await askServer(path, { method: 'DELETE', signal: AbortSignal.timeout(GIVE_UP_MS) });
}

/** Asks the server, and this device if the server cannot be reached. */
export async function apiOrDevice<Reply>(path: string, body?: unknown, signal?: AbortSignal): Promise<Reply> {
  try {
    return await api(path, body, signal ?? AbortSignal.timeout(SILENCE_MS));
  } catch (error) {
    if (signal?.aborted || (error as ApiError).code !== 'offline') throw error;
    return api(ON_DEVICE + path, body);
  }
}

/** Null if the request succeeds. */
export async function problemOf(request: Promise<unknown>): Promise<ApiError | null> {
  try {
    await request;
    return null;
  } catch (error) {
    if (error instanceof RequestFailed) return error;
    throw error;
  }
}

export const RETRYABLE: readonly ApiError['code'][] = ['offline', 'try_again', 'too_fast', 'too_busy'];

/** Reads from the API, and tries again by itself after a passing failure. A null request reads nothing. */
export function useApi<Reply>(
  request: string | readonly [path: string, body: unknown] | null,
  options: SWRConfiguration<Reply, RequestFailed> = {},
  ask = api,
): SWRResponse<Reply, RequestFailed> {
  return useSWR<Reply, RequestFailed>(
    typeof request === 'string' ? [request] : request,
    ([path, body]: [string, unknown]) => ask<Reply>(path, body),
    {
      errorRetryInterval: 1_000,
      dedupingInterval: 0,
      shouldRetryOnError: ({ code }) => RETRYABLE.includes(code),
      ...options,
    },
  );
}

export interface Action<Input extends unknown[]> {
  readonly run: (...input: Input) => void;
  readonly busy: boolean;
  readonly problem: ApiError | null;
}

/** Something that a button asks of the server: whether it is under way, and why it last failed. */
export function useAction<Input extends unknown[]>(request: (...input: Input) => Promise<void>): Action<Input> {
  const [busy, startTransition] = useTransition();
  const [problem, setProblem] = useState<ApiError | null>(null);

  function run(...input: Input): void {
    if (busy) return;
    setProblem(null);
    startTransition(async () => setProblem(await problemOf(request(...input))));
  }

  return { run, busy, problem };
}
