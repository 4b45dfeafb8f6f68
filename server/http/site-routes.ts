import { z } from 'zod';
import { newReportSchema, siteFactsSchema } from '@/lib/protocol/admin';
import { route, type Route, unwrap } from './route';

/** Between a visitor and the host. */
export const SITE_ROUTES: readonly Route[] = [
  route(
    'GET /api/site',
    { summary: 'How the host has set the site up', reply: siteFactsSchema },
    (_request, { siteFacts }) => siteFacts(),
  ),
  route(
    'POST /api/reports',
    { summary: 'Complain to the host', body: newReportSchema, status: 201, reply: z.object({ report: z.string() }) },
    async (request, { reports, logger }) => {
      await request.limit('reports');
      const sent = request.body();
      const report = unwrap(await reports.add(sent));
      logger.info({ reason: sent.reason }, 'a visitor has sent a report, which /admin shows if ADMIN_TOKEN is set');
      return { report };
    },
  ),
];
