import { z } from 'zod';

// Imported before any schema is made. Otherwise zod tries eval, which the pages' policy forbids and the browser reports.
z.config({ jitless: true });
