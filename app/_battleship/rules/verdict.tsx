import clsx from 'clsx';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useDebounce } from 'use-debounce';
import type { LayoutRules } from '@/lib/battleship/ruleset';
import type { CheckReply } from '@/lib/protocol/battleship';
import { useApi } from '../../_browser/api';
import { useProblemText } from '../../_ui/problem';

const TYPING_PAUSE_MS = 150;
/** From here on, compact notation has no more words. */
const BEYOND_WORDS = 1e15;

function useVerdict(rules: LayoutRules): { text: string; isBad: boolean } {
  const t = useTranslations();
  const format = useFormatter();
  const textOf = useProblemText();
  const [settled] = useDebounce(rules, TYPING_PAUSE_MS);
  const isAsked = settled === rules && rules.ships.length > 0;
  const { data, error } = useApi<CheckReply>(isAsked ? ['/rules/check', rules] : null, { revalidateOnFocus: false });

  if (rules.ships.length === 0) return { text: t('editor.noShips'), isBad: true };
  if (!data) return { text: error ? textOf(error) : t('editor.checking'), isBad: Boolean(error) };
  if (data.verdict !== 'playable') return { text: t(`refusal.rules_${data.verdict}`), isBad: true };
  const count = BigInt(data.layouts);
  if (data.exact) return { text: t('editor.exact', { layouts: format.number(count) }), isBad: false };
  const notation = count < BEYOND_WORDS ? 'compact' : 'scientific';
  const layouts = format.number(count, { notation, compactDisplay: 'long', maximumSignificantDigits: 2 });
  return { text: t('editor.estimated', { layouts }), isBad: false };
}

/** Says, while the player types, whether these rules make a game. */
export function Verdict({ rules }: { rules: LayoutRules }): ReactNode {
  const { text, isBad } = useVerdict(rules);
  return (
    <p
      role="status"
      className={clsx(
        'card flex min-h-14 items-center border-s-4 px-3 py-2 text-sm wrap-anywhere',
        isBad ? 'border-s-damage font-medium text-damage' : 'border-s-accent',
      )}
    >
      {text}
    </p>
  );
}
