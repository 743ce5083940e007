import type { Config } from '#contract/api/auth';
import type { Http } from '../dataProvider/index.ts';
import { MessageError } from '../i18n/index.ts';
import type { Identity } from './identity.ts';
import { createSessionIdentity } from './sessionIdentity.ts';

export async function loadIdentity(settings: Config['identity'], http: Http): Promise<Identity> {
  if (settings.provider !== 'firebase') return createSessionIdentity(http);
  if (!settings.api_key) throw new MessageError('auth.errors.notConfigured');
  const { createFirebaseIdentity } = await import('./firebaseIdentity.ts');
  return createFirebaseIdentity(settings);
}
