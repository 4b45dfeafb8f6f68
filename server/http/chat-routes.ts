import { type ChatEntry, chatEntrySchema, type ChatLine, chatQuerySchema, saySchema } from '@/lib/protocol/chat';
import { commandIdFor } from '@/lib/protocol/input';
import { viewerOf } from '@/lib/room/events';
import { isAmongStrangers, playerIdOf } from '@/lib/room/room';
import { viewOf } from '@/lib/room/view';
import { english } from '../runtime/errors';
import { okSchema, route, type Route, SEAT_PATH, throwIf, unwrap } from './route';

function entryOf(line: ChatLine): ChatEntry {
  const time = new Date(line.time).toISOString();
  if ('by' in line) return { name: line.name, message: line.message, time, by: line.by };
  const message = english.markup(`notice.${line.code}`, { who: () => line.about?.name ?? '' });
  return { name: english('site.name'), message, time, code: line.code };
}

export const CHAT_ROUTES: readonly Route[] = [
  route(
    `POST ${SEAT_PATH}/chat`,
    { summary: 'Say something', body: saySchema, status: 201, reply: okSchema },
    async (request, { rooms, blocks, tournaments, sanctions, censor }) => {
      const sender = await request.member();
      const said = request.body();
      const { message, id } = typeof said === 'string' ? { message: said, id: undefined } : said;
      await request.limit('chat', `${sender.room.id}:${sender.member}`);
      const playerId = playerIdOf(sender.room, sender.member);
      if (playerId) throwIf(await sanctions.refusalOfWords(playerId));
      else await request.requireNoBan(undefined, isAmongStrangers(sender.room));
      throwIf(censor.refusalOfMessage(message) ?? (await blocks.refusalIn(sender.room, playerId)));
      throwIf(await tournaments.refusalOfChat(sender.room));
      return unwrap(await rooms.submit(sender.room.id, sender, { type: 'say', message }, commandIdFor('chat', id)));
    },
  ),
  route(
    `GET ${SEAT_PATH}/chat`,
    { summary: 'The chat, oldest first', query: chatQuerySchema, reply: chatEntrySchema.array() },
    async (request) => {
      const { room, member } = await request.member();
      const { lastcheck } = request.query();
      const since = lastcheck ? Date.parse(lastcheck) : -Infinity;
      return viewOf(room, viewerOf(member))
        .chat.filter(({ time }) => time > since)
        .map(entryOf);
    },
  ),
];
