import { pushKeySchema, subscribeSchema } from '@/lib/protocol/push';
import { originOf } from './identity';
import { okSchema, route, type Route, throwIf } from './route';

export const PUSH_ROUTES: readonly Route[] = [
  route(
    'GET /api/push',
    { summary: 'The key to subscribe to notifications with', reply: pushKeySchema },
    (_request, { subscriptions }) => ({ key: subscriptions.publicKey }),
  ),
  route(
    'POST /api/me/push',
    { summary: 'Have notifications sent to this device', player: 'needs', body: subscribeSchema, reply: okSchema },
    async (request, { subscriptions }) => {
      throwIf(await subscriptions.add(await request.changingAccount(), request.body(), originOf(request.incoming)));
      return 'ok';
    },
  ),
  route(
    'DELETE /api/me/push',
    { summary: 'Stop notifications to this device', player: 'needs', reply: okSchema },
    async (request, { subscriptions }) => {
      await subscriptions.remove(await request.changingAccount());
      return 'ok';
    },
  ),
];
