import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import useSWR, { mutate, type SWRResponse } from 'swr';
import * as v from 'valibot';
import { askServer, GIVE_UP_MS, type RequestFailed, RETRYABLE, useAction } from '../_browser/api';
import { persisted } from '../_browser/persisted';
import { Confirm } from '../_ui/confirm';
import { ProblemLine } from '../_ui/notices';
import { TapGuard } from '../_ui/tap-guard';

/** The host's token, until this tab is closed. It only ever travels in a header. */
export const session = persisted('admin', 'tab', v.looseObject({ token: v.fallback(v.string(), '') }));

const KEY = 'admin';

/** `request` is a method and a path, as in "GET /reports". */
export async function askAsAdmin<Reply>(request: string, body?: object, token = session.get().token): Promise<Reply> {
  const [method, path] = request.split(' ');
  try {
    const headers = { Authorization: `Bearer ${token}` };
    const signal = AbortSignal.timeout(GIVE_UP_MS);
    return (await askServer(`/admin${path}`, { method, headers, signal, body: body && JSON.stringify(body) })) as Reply;
  } catch (error) {
    if ((error as RequestFailed).code === 'no_admin') session.update(() => ({ token: '' }));
    throw error;
  }
}

export function useAdmin<Reply>(path: string | null, refreshInterval = 0): SWRResponse<Reply, RequestFailed> {
  return useSWR<Reply, RequestFailed>(path && [KEY, path], () => askAsAdmin<Reply>(`GET ${path}`), {
    refreshInterval,
    shouldRetryOnError: ({ code }) => RETRYABLE.includes(code),
  });
}

/** Resolves once all that is shown has been read again. */
export async function act(request: string, body?: object): Promise<void> {
  await askAsAdmin(request, body);
  await mutate((key) => Array.isArray(key) && key[0] === KEY);
}

interface Props {
  readonly label: string;
  readonly request: string;
  readonly body?: object;
  /** Given for an act that is asked about first: what will come of it, and any fields for it. */
  readonly children?: ReactNode;
}

export function ActButton({ label, request, body, children }: Props): ReactNode {
  const t = useTranslations('site');
  const [isAsking, setAsking] = useState(false);
  const action = useAction(() => act(request, body));
  return (
    <>
      <TapGuard meaning={request}>
        <button className="button px-2.5 text-sm" onClick={() => (children ? setAsking(true) : action.run())}>
          {action.busy ? t('working') : label}
        </button>
      </TapGuard>
      <ProblemLine problem={action.problem} />
      {isAsking && (
        <Confirm title={label} verb={label} act={() => act(request, body)} onClose={() => setAsking(false)}>
          {children}
        </Confirm>
      )}
    </>
  );
}
