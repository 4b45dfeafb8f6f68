import { getRequestConfig } from 'next-intl/server';
import messages from '@/lib/messages/en.json';

declare module 'next-intl' {
  interface AppConfig {
    Messages: typeof messages;
  }
}

export default getRequestConfig(() => ({ locale: 'en', messages, timeZone: 'UTC' }));
