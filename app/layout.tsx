import type { Metadata, Viewport } from 'next';
import { NextIntlClientProvider } from 'next-intl';
import { getLocale, getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { THEME_COLOURS, THEME_SCRIPT } from './_settings/cookies';
import { EveryPage } from './_ui/every-page';
import { Header } from './_ui/header';
import './globals.css';

export const viewport: Viewport = {
  themeColor: (['light', 'dark'] as const).map((scheme) => ({
    media: `(prefers-color-scheme: ${scheme})`,
    color: THEME_COLOURS[scheme],
  })),
};

/** The server adds the description and the rest of a link's preview, which depend on the request. */
export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations('site');
  return {
    title: { default: t('name'), template: `%s · ${t('name')}` },
    appleWebApp: { title: t('name') },
    other: { build: process.env.WARDROOM_BUILD ?? '' },
  };
}

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  return (
    <html lang={await getLocale()} data-theme="system" suppressHydrationWarning>
      <head>
        <script dangerouslySetInnerHTML={{ __html: THEME_SCRIPT }} />
      </head>
      <body>
        <NextIntlClientProvider>
          <EveryPage />
          <Header />
          <main>{children}</main>
        </NextIntlClientProvider>
      </body>
    </html>
  );
}
