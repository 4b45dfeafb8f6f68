import type * as WebAuthn from '@simplewebauthn/server';
import { accept, refuse, type Result } from '@/lib/refusal';
import type { Caller } from '../rooms/join';
import { hashToken } from '../runtime/secrets';
import type { CredentialTable } from '../store/credential-table';

const MAX_PASSKEYS = 20;
const CHALLENGE_MS = 5 * 60_000;

/** It is large, and most processes never see a passkey. */
function webAuthn(): Promise<typeof WebAuthn> {
  return import('@simplewebauthn/server');
}

/** `site` is the address of the page that asks: a passkey belongs to its host name. */
export class Passkeys {
  constructor(
    private readonly table: CredentialTable,
    private readonly now: () => number,
    private readonly siteName: string,
  ) {}

  async registrationOptions({ playerId, name }: Caller, site: URL): Promise<Result<object>> {
    const held = await this.table.passkeysOf(playerId);
    if (held.length >= MAX_PASSKEYS) return refuse('too_many', { most: MAX_PASSKEYS });
    const options = await (
      await webAuthn()
    ).generateRegistrationOptions({
      rpName: this.siteName,
      rpID: site.hostname,
      userID: new TextEncoder().encode(playerId),
      userName: name,
      userDisplayName: name,
      excludeCredentials: held.map(({ id }) => ({ id })),
      // Signing in asks for no name, so the passkey has to know whose it is.
      authenticatorSelection: { residentKey: 'required', userVerification: 'preferred' },
    });
    await this.keep(options.challenge);
    return accept(options);
  }

  async register(playerId: string, site: URL, answer: object, label: string): Promise<Result<null>> {
    const verified = await (
      await webAuthn()
    )
      .verifyRegistrationResponse({ response: answer as WebAuthn.RegistrationResponseJSON, ...this.expectations(site) })
      .catch(() => undefined);
    if (!verified?.verified) return refuse('passkey_refused');
    const { id, publicKey, counter } = verified.registrationInfo.credential;
    const key = Buffer.from(publicKey).toString('base64url');
    const createdAt = new Date(this.now());
    const isNew = await this.table.addPasskey({ id, playerId, publicKey: key, counter, label, createdAt });
    return isNew ? accept(null) : refuse('passkey_refused');
  }

  async signInOptions(site: URL): Promise<object> {
    const options = await (await webAuthn()).generateAuthenticationOptions({ rpID: site.hostname });
    await this.keep(options.challenge);
    return options;
  }

  /** Gives the id of the player whose passkey has signed. */
  async verify(site: URL, answer: { id: string }): Promise<Result<string>> {
    const passkey = await this.table.passkey(answer.id);
    if (!passkey) return refuse('passkey_refused');
    const { id, publicKey, counter, playerId } = passkey;
    const verified = await (
      await webAuthn()
    )
      .verifyAuthenticationResponse({
        response: answer as WebAuthn.AuthenticationResponseJSON,
        credential: { id, counter, publicKey: new Uint8Array(Buffer.from(publicKey, 'base64url')) },
        ...this.expectations(site),
      })
      .catch(() => undefined);
    if (!verified?.verified) return refuse('passkey_refused');
    await this.table.countUse(id, verified.authenticationInfo.newCounter);
    return accept(playerId);
  }

  remove(playerId: string, id: string): Promise<void> {
    return this.table.removePasskey(playerId, id);
  }

  private keep(challenge: string): Promise<void> {
    const expiresAt = new Date(this.now() + CHALLENGE_MS);
    return this.table.addCode({ hash: hashToken(challenge), purpose: 'challenge', playerId: null, expiresAt });
  }

  private expectations(site: URL): {
    expectedOrigin: string;
    expectedRPID: string;
    requireUserVerification: boolean;
    expectedChallenge: (challenge: string) => Promise<boolean>;
  } {
    return {
      expectedOrigin: site.origin,
      expectedRPID: site.hostname,
      requireUserVerification: false,
      expectedChallenge: async (challenge) =>
        Boolean(await this.table.code(hashToken(challenge), this.now())) && this.table.spendCode(hashToken(challenge)),
    };
  }
}
