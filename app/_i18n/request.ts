import { getRequestConfig } from 'next-intl/server';
import { cookies, headers } from 'next/headers';
import { LOCALES } from '@/lib/locales';
import { MESSAGES } from '@/lib/messages/all';
import { LOCALE_COOKIE } from './cookies';
import { localeFor } from './negotiate';

declare module 'next-intl' {
  interface AppConfig {
    Locale: (typeof LOCALES)[number];
    Messages: (typeof MESSAGES)['en'];
  }
}

export default getRequestConfig(async () => {
  const locale = localeFor((await cookies()).get(LOCALE_COOKIE)?.value, (await headers()).get('accept-language') ?? '');
  return { locale, messages: MESSAGES[locale], timeZone: 'UTC' };
});
