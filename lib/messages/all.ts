import en from './en.json' with { type: 'json' };
import es from './es.json' with { type: 'json' };
import type { Locale } from './locales';
import ptBR from './pt-BR.json' with { type: 'json' };
import ru from './ru.json' with { type: 'json' };

export const MESSAGES: Readonly<Record<Locale, typeof en>> = { en, 'pt-BR': ptBR, es, ru };
