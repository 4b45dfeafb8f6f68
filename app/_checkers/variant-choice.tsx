import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { VARIANT_IDS, type VariantId, VARIANTS } from '@/lib/checkers/variants';
import { Choice, Toggle } from '../_ui/fields';
import { Link } from '../_ui/link';
import { useUsualVariant } from './preferences';

/** What sets a variant apart, and a link to its chapter. */
export function VariantSummary({ variant }: { variant: VariantId }): ReactNode {
  const t = useTranslations();
  return (
    <p className="text-sm text-muted">
      {t(`checkers.variants.${variant}.summary`)}{' '}
      <Link href={`/rules#${VARIANTS[variant].rules}`} className="underline">
        {t('rules.howToPlay')}
      </Link>
    </p>
  );
}

interface Props {
  readonly variant: VariantId;
  readonly onChange: (variant: VariantId) => void;
  readonly legend?: string;
}

export function VariantChoice({ variant, onChange, legend }: Props): ReactNode {
  const t = useTranslations();
  return (
    <Choice
      legend={legend ?? t('create.rules')}
      className="flex flex-wrap whitespace-nowrap *:grow *:px-1!"
      options={VARIANT_IDS.map((value) => ({ value, label: t(`checkers.variants.${value}.short`) }))}
      value={variant}
      onChange={onChange}
    />
  );
}

/** All that a game from the usual position asks of its rules. */
export function RulesChoice({
  isBallot,
  onBallot,
  ...choice
}: Props & { isBallot: boolean; onBallot: (isOn: boolean) => void }): ReactNode {
  const t = useTranslations('checkers.ballot');
  return (
    <div className="flex flex-col gap-2">
      <VariantChoice {...choice} />
      <VariantSummary variant={choice.variant} />
      {choice.variant === 'english' && (
        <Toggle label={t('name')} detail={t('detail')} isOn={isBallot} onChange={onBallot} />
      )}
    </div>
  );
}

export function QuickRules(): ReactNode {
  const [variant, onChange] = useUsualVariant();
  return (
    <div className="sm:col-span-2">
      <VariantChoice {...{ variant, onChange }} />
      <input type="hidden" name="rules" value={VARIANTS[variant].rules} />
    </div>
  );
}
