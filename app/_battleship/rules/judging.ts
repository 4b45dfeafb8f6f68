import { useEffect, useState } from 'react';
import { useDebounce } from 'use-debounce';
import type { Ruleset } from '@/lib/battleship/ruleset';
import type { CheckReply, VerdictReply } from '@/lib/protocol/battleship';
import { api, useApi, type ApiError } from '../../_browser/api';

const TYPING_PAUSE_MS = 150;

export interface RulesCheck {
  readonly judgement: VerdictReply | undefined;
  /** Undefined while the layouts are being counted, and null if that failed. */
  readonly count: CheckReply | null | undefined;
  readonly problem: ApiError | undefined;
  /** Whether these rules are known to make no game. */
  readonly isRefused: boolean;
}

/** A count can take two seconds of the server's time, so it is called off as soon as the rules change. */
function useCount(rules: Ruleset | null): RulesCheck['count'] {
  const [counted, setCounted] = useState<{ rules: Ruleset; count: CheckReply | null }>();
  useEffect(() => {
    if (!rules) return;
    const request = new AbortController();
    void api<CheckReply>('/rules/check', rules, request.signal)
      .catch(() => null)
      .then((count) => request.signal.aborted || setCounted({ rules, count }));
    return () => request.abort();
  }, [rules]);
  return counted?.rules === rules ? counted.count : undefined;
}

/** Asks about custom rules as they are typed: first the verdict, which is quick, and then the count. */
export function useRulesCheck(rules: Ruleset | null): RulesCheck {
  const [settled] = useDebounce(rules, TYPING_PAUSE_MS);
  const isEmpty = rules?.ships.length === 0;
  const asked = settled === rules && !isEmpty ? rules : null;
  const { data, error } = useApi<VerdictReply>(asked && ['/rules/verdict', asked], { revalidateOnFocus: false });
  const count = useCount(data?.verdict === 'playable' ? asked : null);
  return { judgement: data, count, problem: error, isRefused: isEmpty || (data?.verdict ?? 'playable') !== 'playable' };
}
