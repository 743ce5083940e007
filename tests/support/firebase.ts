import { generateKeyPairSync, sign } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { SignJWT } from 'jose';

function der(tag, ...parts) {
  const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
  const { length } = body;
  const size = length < 128 ? [length] : length < 256 ? [0x81, length] : [0x82, length >> 8, length & 255];
  return Buffer.concat([Buffer.from([tag, ...size]), body]);
}

/** A key pair whose public half is a self-signed X.509 certificate, the form in which Google publishes its keys. */
export function newKey() {
  const { publicKey, privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const sha256WithRsa = der(0x30, der(6, Buffer.from('2a864886f70d01010b', 'hex')), der(5));
  const name = der(0x30, der(0x31, der(0x30, der(6, [0x55, 4, 3]), der(0x0c, 'test'))));
  const validity = der(0x30, der(0x17, '200101000000Z'), der(0x17, '491231000000Z'));
  const spki = publicKey.export({ type: 'spki', format: 'der' });
  const signed = der(0x30, der(0xa0, der(2, [2])), der(2, [1]), sha256WithRsa, name, validity, name, spki);
  const certificate = der(0x30, signed, sha256WithRsa, der(3, [0], sign('sha256', signed, privateKey)));
  return {
    privateKey,
    pem: `-----BEGIN CERTIFICATE-----\n${certificate.toString('base64')}\n-----END CERTIFICATE-----\n`,
  };
}

/** Serves signing keys on loopback, and signs ID tokens as Firebase does. */
export async function startKeyServer() {
  const state = { keys: { first: newKey() }, down: false, fetches: 0 };
  const server = createServer((_request, response) => {
    state.fetches += 1;
    const certificates = Object.fromEntries(Object.entries(state.keys).map(([id, key]) => [id, key.pem]));
    response
      .writeHead(state.down ? 500 : 200, { 'cache-control': 'public, max-age=600' })
      .end(JSON.stringify(certificates));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    state,
    env: {
      FIREBASE_PROJECT_ID: 'demo-earshot',
      FIREBASE_API_KEY: 'test-key',
      FIREBASE_KEYS_URL: `http://127.0.0.1:${server.address().port}/keys`,
    },
    token(email, claims = {}, { at = Date.now(), kid = 'first', key = state.keys[kid] } = {}) {
      const now = Math.floor(at / 1000);
      return new SignJWT({
        ...{
          iss: 'https://securetoken.google.com/demo-earshot',
          aud: 'demo-earshot',
          sub: `sub-${email.toLowerCase()}`,
        },
        ...{ iat: now, exp: now + 3600, auth_time: now - 60, email, email_verified: true },
        firebase: { sign_in_provider: 'google.com' },
        ...claims,
      })
        .setProtectedHeader({ alg: 'RS256', kid })
        .sign(key.privateKey);
    },
    close: () => server.close().closeAllConnections(),
  };
}
