import clsx from 'clsx';
import { useFormatter, useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useId, useState } from 'react';
import { useDebounce } from 'use-debounce';
import type { Suggestions } from '@/lib/battleship/layouts/verdict';
import type { CheckReply, VerdictReply } from '@/lib/battleship/protocol';
import { countShips, type Ruleset } from '@/lib/battleship/ruleset';
import { type ApiError, apiOrDevice, useApi } from '../../_browser/api';
import { useProblemText } from '../../_ui/notices';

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
    void apiOrDevice<CheckReply>('/rules/check', rules, request.signal)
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
  const { data, error } = useApi<VerdictReply>(
    asked && ['/rules/verdict', asked],
    { revalidateOnFocus: false },
    apiOrDevice,
  );
  const count = useCount(data?.verdict === 'playable' ? asked : null);
  return { judgement: data, count, problem: error, isRefused: isEmpty || (data?.verdict ?? 'playable') !== 'playable' };
}

/** From here on, compact notation has no more words. */
const BEYOND_WORDS = 1e15;
const PROMISED_MARGIN = 0.1;

interface Props {
  readonly rules: Ruleset;
  readonly onChange: (rules: Ruleset) => void;
}

function Count({ count: { layouts, exact, margin } }: { count: CheckReply }): ReactNode {
  const t = useTranslations('editor');
  const format = useFormatter();
  const count = BigInt(layouts);
  if (exact) return t('exact', { layouts: format.number(count) });
  if (margin === null) return t('uncounted');
  const isRough = margin > PROMISED_MARGIN;
  const notation = count < BEYOND_WORDS ? 'compact' : 'scientific';
  const parts = { notation, compactDisplay: 'long', maximumSignificantDigits: isRough ? 1 : 2 } as const;
  const [digits = '', power] = format.number(count, parts).split('E');
  return t.rich(isRough ? 'rough' : 'estimated', {
    layouts: () =>
      power ? (
        <>
          {digits} × 10<sup>{power}</sup>
        </>
      ) : (
        digits
      ),
  });
}

function SuggestionButtons({
  rules,
  onChange,
  suggestions: { board, ships },
}: Props & { suggestions: Suggestions }): ReactNode {
  const t = useTranslations('editor');
  const dropped = ships ? countShips(rules.ships) - countShips(ships) : 0;
  const format = useFormatter();
  const which = rules.ships.flatMap(([size, count]) => {
    const gone = count - (ships?.find(([other]) => other === size)?.[1] ?? 0);
    return gone > 0 ? [t('someOfSize', { count: gone, size })] : [];
  });
  const [[size] = [0]] = ships ?? [];
  const isFewer = rules.ships.some(([other]) => other === size);
  const whichId = useId();
  return (
    <span className="flex flex-wrap gap-2">
      {board && (
        <button type="button" className="button" onClick={() => onChange({ ...rules, ...board })}>
          {t('useBoard', { ...board })}
        </button>
      )}
      {ships && (
        <span className="flex items-center gap-2">
          <button
            type="button"
            className="button shrink-0"
            aria-describedby={isFewer ? whichId : undefined}
            onClick={() => onChange({ ...rules, ships })}
          >
            {isFewer ? t('dropShips', { dropped }) : t('useOneShip', { size })}
          </button>
          {isFewer && (
            <span id={whichId} className="text-muted">
              {format.list(which)}
            </span>
          )}
        </span>
      )}
    </span>
  );
}

/** Says, while the player types, whether these rules make a game, and offers the nearest that do. */
export function VerdictCard({ rulesCheck, ...props }: Props & { rulesCheck: RulesCheck }): ReactNode {
  const t = useTranslations();
  const textOf = useProblemText();
  const { judgement, count, problem, isRefused } = rulesCheck;

  function sentence(): ReactNode {
    if (props.rules.ships.length === 0) return t('editor.noShips');
    if (!judgement) return problem ? textOf(problem) : t('editor.checking');
    if (judgement.verdict !== 'playable') return t(`verdict.${judgement.verdict}`);
    if (count === undefined) return t('editor.counting');
    return count?.verdict === 'playable' ? <Count count={count} /> : t('verdict.playable');
  }

  const isBad = isRefused || Boolean(problem);
  return (
    <div
      className={clsx(
        'card flex min-h-16 flex-wrap items-center justify-between gap-x-4 gap-y-2 border-s-4 px-3 py-2 text-sm',
        isBad ? 'border-s-damage' : 'border-s-accent',
      )}
    >
      <p role="status" className={clsx('wrap-anywhere', isBad && 'font-medium text-damage')}>
        {sentence()}
      </p>
      {judgement?.suggestions && <SuggestionButtons {...props} suggestions={judgement.suggestions} />}
    </div>
  );
}
