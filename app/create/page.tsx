import type { ReactNode } from 'react';
import { titled } from '../_i18n/titled';
import { DEFAULT_PRESET } from '@/lib/battleship/limits';
import { CUSTOM_RULES } from '@/lib/protocol/limits';
import { CreateForm } from './create-form';
import { OPPONENTS } from './opponents';

export const generateMetadata = titled('create.title');

interface Props {
  readonly searchParams: Promise<{ opponent?: unknown; rules?: unknown }>;
}

export default async function CreatePage({ searchParams }: Props): Promise<ReactNode> {
  const { opponent, rules } = await searchParams;
  return (
    <CreateForm
      suggested={OPPONENTS.find((known) => known === opponent) ?? 'computer'}
      preset={typeof rules === 'string' && rules !== CUSTOM_RULES ? rules : DEFAULT_PRESET}
    />
  );
}
