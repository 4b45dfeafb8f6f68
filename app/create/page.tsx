import type { ReactNode } from 'react';
import { DEFAULT_PRESET } from '@/lib/battleship/limits';
import { titleMetadata } from '../_i18n/titled';
import { CreateForm } from './create-form';
import { OPPONENTS } from './options';

export const generateMetadata = titleMetadata('create.title');

interface Props {
  readonly searchParams: Promise<{ opponent?: unknown; rules?: unknown; fen?: unknown }>;
}

export default async function CreatePage({ searchParams }: Props): Promise<ReactNode> {
  const { opponent, rules, fen } = await searchParams;
  return (
    <CreateForm
      suggested={OPPONENTS.find((known) => known === opponent) ?? 'computer'}
      preset={typeof rules === 'string' ? rules : DEFAULT_PRESET}
      fen={typeof fen === 'string' ? fen : undefined}
    />
  );
}
