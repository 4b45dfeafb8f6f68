import NextLink from 'next/link';
import type { ComponentProps, ReactNode } from 'react';

/** A link to another page. It prefetches nothing, as that would also load the other page's scripts on every visit. */
export function Link(props: ComponentProps<typeof NextLink>): ReactNode {
  return <NextLink prefetch={false} {...props} />;
}
