'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useSite } from '../_browser/site';
import { Link } from '../_ui/link';

/** A link, if it is a web address or an e-mail address. */
export function Contact({ contact }: { contact: string }): ReactNode {
  const href = /^(https?:\/\/|mailto:)\S+$/i.test(contact)
    ? contact
    : /^[^\s@]+@[^\s@]+$/.test(contact) && `mailto:${contact}`;
  if (!href) return <bdi className="wrap-anywhere">{contact}</bdi>;
  return (
    <a href={href} rel="noreferrer" className="wrap-anywhere underline">
      {contact}
    </a>
  );
}

export function Footer(): ReactNode {
  const t = useTranslations('privacy');
  const { contact } = useSite();
  return (
    <p className="flex flex-wrap gap-x-6 border-t border-line pt-2 text-sm leading-8 text-muted">
      <Link href="/privacy" className="underline">
        {t('title')}
      </Link>
      {contact && <span>{t.rich('contact', { contact: () => <Contact contact={contact} /> })}</span>}
    </p>
  );
}
