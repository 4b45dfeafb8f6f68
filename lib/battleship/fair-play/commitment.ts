import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { type Random, randomBelow } from '../../random';
import { cellName } from '../grid';
import type { Ship } from '../ship';

const SALT_BYTES = 16;

export function newSalt(random: Random): string {
  return bytesToHex(Uint8Array.from({ length: SALT_BYTES }, () => randomBelow(random, 256)));
}

/** As in "9f…c2 A1,B1 E5": the salt, and then the ships, sorted as text. */
export function sealedText(fleet: readonly Ship[], salt: string): string {
  return [salt, ...fleet.map((ship) => ship.map(cellName).join()).sort()].join(' ');
}

/** Not Web Crypto, which a page that came over plain HTTP does not have. */
export function commitmentTo(fleet: readonly Ship[], salt: string): string {
  return bytesToHex(sha256(utf8ToBytes(sealedText(fleet, salt))));
}
