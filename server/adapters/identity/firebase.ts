import { jwtVerify } from 'jose';
import { z } from 'zod';
import type { FirebaseSettings } from '../../config.ts';
import { Refusal } from '../../errors.ts';
import { googleKeys } from './googleKeys.ts';
import type { IdentityVerifier } from './verifier.ts';

const TOLERANCE_S = 30;

const Claims = z.object({
  sub: z.string().min(1).max(128),
  auth_time: z.number(),
  email: z.string().optional(),
  email_verified: z.unknown().optional(),
  firebase: z.object({ sign_in_provider: z.string() }),
});

const refuse = (message = 'Your sign-in is not valid any more. Please sign in again.') =>
  Refusal.unauthenticated(message);

export function firebaseVerifier(settings: FirebaseSettings): IdentityVerifier {
  const keyOf = googleKeys(settings.keysUrl);
  const providers = settings.passwordSignIn ? ['google.com', 'password'] : ['google.com'];
  return {
    async verify(token, now) {
      const { payload } = await jwtVerify(
        token,
        async ({ kid }) => {
          const key = kid && (await keyOf(kid, now.getTime()));
          if (!key) throw refuse();
          return key;
        },
        {
          algorithms: ['RS256'],
          issuer: `https://securetoken.google.com/${settings.projectId}`,
          audience: settings.projectId,
          requiredClaims: ['exp', 'iat'],
          maxTokenAge: '1 hour',
          clockTolerance: TOLERANCE_S,
          currentDate: now,
        },
      ).catch((error: unknown) => {
        throw error instanceof Refusal ? error : refuse();
      });
      const claims = Claims.safeParse(payload).data;
      if (!claims || claims.auth_time > now.getTime() / 1000 + TOLERANCE_S) throw refuse();
      const provider = claims.firebase.sign_in_provider;
      if (!providers.includes(provider)) throw refuse('This way of signing in is not allowed.');
      if (!claims.email || claims.email_verified !== true)
        throw refuse(
          provider === 'password'
            ? "Your email address is not verified yet. Choose 'Forgot password?': resetting your password verifies it."
            : 'This account has no verified email address.',
        );
      return { sub: claims.sub, email: claims.email.toLowerCase(), signedInAt: claims.auth_time };
    },
  };
}
