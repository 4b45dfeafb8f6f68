import type { Locale } from '../locales';
import en from './en.json';
import es from './es.json';
import ptBR from './pt-BR.json';
import ru from './ru.json';

export const MESSAGES: Readonly<Record<Locale, typeof en>> = { en, 'pt-BR': ptBR, es, ru };
