'use client';

import { useTranslations } from 'next-intl';
import { type ComponentType, type ReactNode, useEffect, useEffectEvent } from 'react';
import { createStore, useStore } from 'zustand';
import { Banner } from './dialog';

const RETRY_MS = 2_000;
/** The network may be back at any moment, and the notice would then be untrue. */
const OFFLINE_NOTICE_MS = 5_000;

/** Why code could not be fetched. `outdated`: the server answers, so it has been upgraded since this page came. */
const missing = createStore<'offline' | 'outdated' | null>(() => null);

/** Tells the user that something they asked for has not come, and what to do about it. */
export async function reportMissingCode(): Promise<void> {
  const isReachable = await fetch('/healthz').then(
    ({ ok }) => ok,
    () => false,
  );
  missing.setState(isReachable ? 'outdated' : 'offline');
}

export function reportOffline(): void {
  missing.setState('offline');
}

function dismissNotice(): void {
  missing.setState(null);
}

/** For code that a whole page waits for. It says why the page has not come, and tries again until it does. */
export async function untilLoaded<Loaded>(load: () => Promise<Loaded>): Promise<Loaded> {
  for (let tries = 0; ; tries++) {
    try {
      return await load();
    } catch (error) {
      // While the pages are being built, a failure is a fault.
      if (typeof window === 'undefined') throw error;
      if (tries === 0) void reportMissingCode();
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

interface Options<Props> {
  /** Stands in its place until it has come. */
  readonly Fallback?: ComponentType;
  /** For a dialog, which must not open by itself later on. Without this, it is fetched again until it comes. */
  readonly onMissing?: (props: Props) => void;
  /** For a part that nobody has asked for, and so nobody is told is missing. */
  readonly isQuiet?: boolean;
}

/**
 * A component whose code is fetched when it is first shown, or earlier with `preload`. Unlike React's `lazy`, it neither
 * suspends nor throws, so a game stays in view whatever becomes of the request, and it can try again.
 */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  { Fallback, onMissing, isQuiet = false }: Options<Props> = {},
): ComponentType<Props> & { readonly preload: () => void } {
  const loaded = createStore<{ Part?: ComponentType<Props> }>(() => ({}));
  const fetchPart = async (): Promise<void> => loaded.setState({ Part: await load() });

  function Lazy(props: Props): ReactNode {
    const { Part } = useStore(loaded);
    const giveUp = useEffectEvent(() => onMissing?.(props));
    useEffect(() => {
      if (Part) return;
      let retry: ReturnType<typeof setTimeout> | undefined;
      let isWanted = true;
      function attempt(): void {
        fetchPart().then(isQuiet ? null : dismissNotice, () => {
          if (!isWanted) return;
          if (!retry && !isQuiet) void reportMissingCode();
          if (onMissing) giveUp();
          else retry = setTimeout(attempt, RETRY_MS);
        });
      }
      attempt();
      return () => {
        isWanted = false;
        clearTimeout(retry);
      };
    }, [Part]);
    return Part ? <Part {...props} /> : Fallback && <Fallback />;
  }

  return Object.assign(Lazy, { preload: () => void fetchPart().catch(() => undefined) });
}

export function MissingCodeNotice(): ReactNode {
  const t = useTranslations('site');
  const cause = useStore(missing);
  useEffect(() => {
    if (cause !== 'offline') return;
    const timer = setTimeout(dismissNotice, OFFLINE_NOTICE_MS);
    return () => clearTimeout(timer);
  }, [cause]);
  if (!cause) return null;
  return (
    <Banner topic={cause} message={t(`missing.${cause}`)}>
      {cause === 'outdated' && (
        <button className="button button-primary" onClick={() => location.reload()}>
          {t('reload')}
        </button>
      )}
      <button className="button" onClick={dismissNotice}>
        {t('close')}
      </button>
    </Banner>
  );
}
