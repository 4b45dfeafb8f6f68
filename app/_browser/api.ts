import { useState, useTransition } from 'react';
import useSWR, { type SWRConfiguration, type SWRResponse } from 'swr';
import type { ErrorBody } from '@/lib/protocol/room';
import type { RefusalCode, RefusalDetails } from '@/lib/refusal';

const GIVE_UP_MS = 25_000;

export interface ApiError {
  readonly code: RefusalCode | 'offline';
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

/** A GET, or with a body a POST. */
export async function api<Reply>(
  path: string,
  body?: unknown,
  signal = AbortSignal.timeout(GIVE_UP_MS),
): Promise<Reply> {
  const post = body === undefined ? {} : { method: 'POST', body: JSON.stringify(body) };
  let response: Response;
  let reply: unknown;
  try {
    const headers = { 'Content-Type': 'application/json' };
    response = await fetch(`/api${path}`, { ...post, headers, signal });
    reply = await response.json();
  } catch {
    throw new RequestFailed('offline');
  }
  if (response.ok) return reply as Reply;
  const { code, details } = reply as ErrorBody;
  throw new RequestFailed(code, details);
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
): SWRResponse<Reply, RequestFailed> {
  return useSWR<Reply, RequestFailed>(
    typeof request === 'string' ? [request] : request,
    ([path, body]: [string, unknown]) => api<Reply>(path, body),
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
