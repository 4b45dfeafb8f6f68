import {
  browserSupportsWebAuthn,
  type PublicKeyCredentialCreationOptionsJSON,
  type PublicKeyCredentialRequestOptionsJSON,
  startAuthentication,
  startRegistration,
} from '@simplewebauthn/browser';
import type { Code } from '@/lib/protocol/account';
import { api, RequestFailed } from '../_browser/api';

/** A passkey belongs to a site's name, so an address of numbers cannot have one. */
export function canUsePasskeys(): boolean {
  return browserSupportsWebAuthn() && !/^[\d.]+$|^\[/.test(location.hostname);
}

/** A browser does not tell a prompt that was closed from one that failed. */
function unfinished(error: unknown): never {
  const isHeld = error instanceof Error && error.name === 'InvalidStateError';
  throw new RequestFailed(isHeld ? 'passkey_held' : 'passkey_unfinished');
}

export async function addPasskey(): Promise<void> {
  const optionsJSON = await api<PublicKeyCredentialCreationOptionsJSON>('/me/passkeys/options', {});
  await api('/me/passkeys', await startRegistration({ optionsJSON }).catch(unfinished));
}

/** Gives a one-time code of the passkey's player. */
export async function codeFromPasskey(): Promise<string> {
  const optionsJSON = await api<PublicKeyCredentialRequestOptionsJSON>('/signin/passkey/options', {});
  return (await api<Code>('/signin/passkey', await startAuthentication({ optionsJSON }).catch(unfinished))).code;
}
