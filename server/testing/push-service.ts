import { execFileSync } from 'node:child_process';
import { createECDH, createPublicKey, randomBytes, verify } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import ece from 'http_ece';

/** The claims of a VAPID header, and the key that signed them. Null if the signature is wrong. */
function senderIn(authorization) {
  const [, signed, signature, key] = /^vapid t=([\w-]+\.[\w-]+)\.([\w-]+), k=([\w-]+)$/.exec(authorization);
  const point = Buffer.from(key, 'base64url');
  const [x, y] = [1, 33].map((from) => point.subarray(from, from + 32).toString('base64url'));
  const publicKey = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const isSigned = verify(
    'sha256',
    Buffer.from(signed),
    { key: publicKey, dsaEncoding: 'ieee-p1363' },
    Buffer.from(signature, 'base64url'),
  );
  return isSigned ? { key, ...JSON.parse(Buffer.from(signed.split('.')[1], 'base64url').toString()) } : null;
}

/** A push service on loopback. It also plays the browsers, so it can read what it is sent. */
export async function startPushService() {
  const folder = mkdtempSync(join(tmpdir(), 'wardroom-push-'));
  const [keyFile, certificateFile] = ['key.pem', 'certificate.pem'].map((name) => join(folder, name));
  const request =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=push -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', [...request.split(' '), '-keyout', keyFile, '-out', certificateFile], { stdio: 'pipe' });
  const certificate = readFileSync(certificateFile);
  const inboxes = [];

  const server = createServer({ key: readFileSync(keyFile), cert: certificate }, async (incoming, response) => {
    const { headers, url } = incoming;
    const { received, answers, browser, auth } = inboxes[Number(url.slice(1))];
    const text = ece.decrypt(await buffer(incoming), { version: 'aes128gcm', privateKey: browser, authSecret: auth });
    received.push({ ...JSON.parse(text), headers, text: text.toString(), sender: senderIn(headers.authorization) });
    const answer = answers.shift() ?? [201];
    if (answer === 'reset') incoming.socket.destroy();
    else if (answer !== 'hang') response.writeHead(...answer).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${server.address().port}`;

  return {
    host,
    certificate,
    certificateFile,
    /** `answers` are given in turn, and then 201: each is `[status, headers]`, "reset" or "hang". */
    newInbox(...answers) {
      const [browser, auth] = [createECDH('prime256v1'), randomBytes(16).toString('base64url')];
      const subscription = {
        endpoint: `https://${host}/${inboxes.length}`,
        keys: { p256dh: browser.generateKeys('base64url'), auth },
      };
      inboxes.push({ received: [], answers, browser, auth, subscription });
      return inboxes.at(-1);
    },
    close() {
      server.close().closeAllConnections();
      rmSync(folder, { recursive: true });
    },
  };
}
