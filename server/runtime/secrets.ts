import { createHash, randomBytes, randomInt } from 'node:crypto';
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

export function isGameId(text: string): boolean {
  return text.length === GAME_ID_LENGTH && /^[0-9a-z]+$/.test(text);
}
