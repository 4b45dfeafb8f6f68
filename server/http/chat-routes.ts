import { Hono } from 'hono';
import { chatQuerySchema, saySchema, type ChatEntry, type ChatLine } from '@/lib/protocol/chat';
import { viewerOf } from '@/lib/room/member';
import { viewOf } from '@/lib/room/view';
import { english } from '../english';
import type { Services } from '../services';
import { accepted, bodyOf, commandIdFor, limit, memberIn, queryOf, type Api } from './request';

function entryOf(line: ChatLine): ChatEntry {
  const time = new Date(line.time).toISOString();
  if ('by' in line) return { name: line.name, message: line.message, time, by: line.by };
  const message = english.markup(`notice.${line.code}`, { who: () => line.about?.name ?? '' });
  return { name: english('site.name'), message, time, code: line.code };
}

export function chatRoutes(services: Services): Api {
  const api: Api = new Hono();

  api.post('/games/:game/:session/chat', async (call) => {
    const sender = await memberIn(services, call);
    const said = bodyOf(call, saySchema);
    const { message, id } = typeof said === 'string' ? { message: said, id: undefined } : said;
    await limit(services, 'chat', `${sender.room.id}:${sender.member}`);
    const commandId = commandIdFor('chat', id);
    return call.json(
      accepted(await services.rooms.submit(sender.room.id, sender, { type: 'say', message }, commandId)),
      201,
    );
  });

  api.get('/games/:game/:session/chat', async (call) => {
    const { room, member } = await memberIn(services, call);
    const { lastcheck } = queryOf(call, chatQuerySchema);
    const since = lastcheck ? Date.parse(lastcheck) : -Infinity;
    return call.json(
      viewOf(room, viewerOf(member))
        .chat.filter(({ time }) => time > since)
        .map(entryOf),
    );
  });

  return api;
}
