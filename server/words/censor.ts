import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { MESSAGES } from '@/lib/messages/all';
import type { ChatLine } from '@/lib/protocol/chat';
import { type Refusal, refuse } from '@/lib/refusal';
import type { Occupant } from '@/lib/room/events';
import { isAmongStrangers, type Room } from '@/lib/room/room';
import { bySeat } from '@/lib/seat';
import type { WordFilter } from './word-filter';

const CACHED_TEXTS = 5_000;

function namesIn({ name: { firstWords, secondWords } }: (typeof MESSAGES)['en']): string[] {
  return firstWords.split(' ').flatMap((first) => secondWords.split(' ').map((second) => `${first} ${second}`));
}

const ENGLISH_NAMES = namesIn(MESSAGES.en);
const GENERATED_NAMES = new Set(Object.values(MESSAGES).flatMap(namesIn));
const PHRASES = new Set(Object.values(MESSAGES).flatMap(({ chat }) => Object.values(chat.phrases)));

/** One of the names that the pages suggest. The same text always gives the same one. */
export function generatedName(text: string): string {
  return ENGLISH_NAMES[createHash('sha256').update(text).digest().readUInt32BE() % ENGLISH_NAMES.length] ?? '';
}

/** Decides how one visitor's words are shown to another. What is stored stays as it was written. */
export class Censor {
  private readonly masked = new LRUCache<string, string>({
    max: CACHED_TEXTS,
    memoMethod: (text) => this.filter.mask(text),
  });
  /** By a room or a part of one, so that what has not changed stays the same object. */
  private readonly shown = new WeakMap<object, object>();

  constructor(
    private readonly filter: WordFilter,
    private readonly isSafeMode: boolean,
  ) {}

  /** As a stranger sees it. An empty one stays empty. */
  readonly name = (name: string): string => (this.isSafeMode ? this.ownName(name) : this.masked.memo(name));

  /** As it is stored, and shown to its own player. */
  ownName(name: string): string {
    return !this.isSafeMode || name === '' || GENERATED_NAMES.has(name) ? name : generatedName(name);
  }

  readonly named = <Row extends { readonly name: string }>(row: Row): Row => ({ ...row, name: this.name(row.name) });

  /** As a stranger sees it. */
  greeting(text: string): string {
    return this.isSafeMode ? this.ownGreeting(text) : this.masked.memo(text);
  }

  /** As it is stored. */
  ownGreeting(text: string): string {
    return this.refusalOfMessage(text) ? '' : text;
  }

  refusalOfMessage(text: string): Refusal | null {
    return this.isSafeMode && !PHRASES.has(text) ? refuse('phrases_only') : null;
  }

  /** Friends in a private game see each other's words as they are, except in safe mode. */
  readonly room = (room: Room): Room => {
    if (!this.isSafeMode && !isAmongStrangers(room)) return room;
    return this.once(room, () => ({
      ...room,
      greeting: this.greeting(room.greeting),
      seats: this.once(room.seats, (seats) => bySeat((seat) => seats[seat] && this.occupant(seats[seat]))),
      guests: this.once(room.guests, (guests) => guests.map((guest) => this.occupant(guest))),
      chat: this.once(room.chat, (chat) =>
        chat
          .filter((line) => !('by' in line && this.refusalOfMessage(line.message)))
          .map((line) => this.once(line, this.line)),
      ),
    }));
  };

  private readonly line = (line: ChatLine): ChatLine =>
    'by' in line
      ? this.named(line)
      : { ...line, about: line.about?.computer === null ? this.named(line.about) : line.about };

  private occupant<Who extends Occupant>(who: Who): Who {
    return who.type === 'person' ? { ...who, name: this.name(who.name), message: this.greeting(who.message) } : who;
  }

  private once<Part extends object>(part: Part, show: (part: Part) => Part): Part {
    if (!this.shown.has(part)) this.shown.set(part, show(part));
    return this.shown.get(part) as Part;
  }
}
