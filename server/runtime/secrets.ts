import { createHash, randomBytes, randomInt } from 'node:crypto';
import { range } from '@/lib/arrays';
import type { Random } from '@/lib/random';

const RANGE = 2 ** 47;

export const secureRandom: Random = () => randomInt(RANGE) / RANGE;

const GAME_ID_LENGTH = 14;

export function newToken(): string {
  return randomBytes(20).toString('hex');
}

function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

/** Tokens are long and random, so a fast unsalted hash is enough. */
export function hashToken(token: string): string {
  return digest(`token:${token}`);
}

/** 72 bits drawn from the owner's token, so that a repeated request to create a game lands on the same one. */
export function gameIdFor(ownerToken: string): string {
  const bits = BigInt(`0x${digest(`game:${ownerToken}`)}`);
  return bits.toString(36).slice(-GAME_ID_LENGTH);
}

export function newGameId(): string {
  return gameIdFor(newToken());
}

/** Of a player or a device. It is public, and looks like a game's. */
export const newPublicId = newGameId;

/** The same each time, so that a device which asks again adds nothing to the game's log. */
export function seatTokenFor(deviceToken: string, game: string): string {
  return digest(`seat:${game}:${deviceToken}`).slice(0, 40);
}

/** Crockford's base 32, which leaves out the letters that are mistaken for digits. */
const CODE_ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const [CODE_GROUPS, GROUP_LENGTH] = [5, 4];

/** Five bits a character. */
export function newShortCode(length: number): string {
  return range(length)
    .map(() => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)])
    .join('');
}

/** 100 bits that a person can copy by hand. */
export function newCode(): string {
  return range(CODE_GROUPS)
    .map(() => newShortCode(GROUP_LENGTH))
    .join('-');
}

/** It forgives case, spacing, and a letter typed for the digit that it looks like. */
export function plainCode(typed: string): string {
  const plain = typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
  return plain.replace(/O/g, '0').replace(/[IL]/g, '1');
}

export function hashCode(typed: string): string {
  return digest(`code:${plainCode(typed)}`);
}

export function isGameId(text: string): boolean {
  return text.length === GAME_ID_LENGTH && /^[0-9a-z]+$/.test(text);
}
