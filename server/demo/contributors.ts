import { demoInvitation } from '#contract/contributing';
import type { Actor, Context } from '../context.ts';
import { orNotFound } from '../errors.ts';
import { withTempDir } from '../files/tempFiles.ts';
import { authenticateContributor } from '../modules/auth/index.ts';
import { changePolicy } from '../modules/checks/index.ts';
import { receiveContribution, wantedCategories } from '../modules/contributions/index.ts';
import { answerPayoutAddress, requestPayoutAddress } from '../modules/contributors/index.ts';
import { createInvitation, joinByInvitation } from '../modules/invitations/index.ts';
import { decide } from '../modules/reviews/index.ts';
import { acceptTerms, publishTerms } from '../modules/terms/index.ts';
import { SOUND_SLUGS, synthesize } from './sounds.ts';

const HOUR_MS = 3_600_000;
/** The demo's folder is kept, so its invitation stays open for long. */
const INVITATION_MS = 10 * 365 * 24 * HOUR_MS;
/** No other recording of the demo is made from a seed this high. */
const FIRST_SEED = 70_000;

const terms = `These are the demo's synthetic terms. They bind nobody.

- Record only sounds that you made or may record, and keep voices out of them.
- You are paid the rate that is shown for each recording that is approved.
- You can withdraw a recording at any time, which gives back what it earned.

Estas son las condiciones sintéticas de la demostración. No obligan a nadie.`;

/** Opens the contributor page. Two people join and send three recordings each, and one address waits for an admin. */
export async function playContributors(real: Context, admin: Actor) {
  let clock = real.now().getTime() - 6 * HOUR_MS;
  const ctx = { ...real, now: () => new Date(clock) };
  const { version } = await publishTerms(ctx, admin, { text: terms, license: 'CC0' });
  await changePolicy(ctx, admin, { contributor_page: true });
  const ends_at = new Date(clock + INVITATION_MS).toISOString();
  await createInvitation(
    ctx,
    admin,
    { name: 'Demo invitation', max_people: 100, ends_at },
    'UTC',
    demoInvitation,
  );
  const wanted = (await wantedCategories(ctx.db)).filter(({ slug }) => SOUND_SLUGS.includes(slug));

  let seed = FIRST_SEED;
  for (const person of [1, 2]) {
    const email = `demo-invitee-${person}@example.com`;
    const token = await joinByInvitation(ctx, {
      invitation: demoInvitation,
      name: `Demo Invitee ${person}`,
      email,
    });
    const contributor = await authenticateContributor(ctx, token);
    await acceptTerms(ctx, contributor, version);
    for (const outcome of ['approved', 'rejected', 'waiting']) {
      clock += HOUR_MS / 2;
      const { slug } = orNotFound(wanted[++seed % wanted.length], 'A wanted category');
      const wav = synthesize(slug, seed, outcome === 'rejected' ? 'noisy' : undefined);
      const { id = '' } = await withTempDir(ctx.tempRoot, async (temp) => {
        const audio = { ...(await temp.save([wav])), name: 'recording.wav' };
        return receiveContribution(ctx, contributor, temp, { audio, category: slug, device: 'Pixel 8' });
      });
      if (outcome === 'approved') await decide(ctx, admin, id, { decision: 'approve' });
      if (outcome === 'rejected')
        await decide(ctx, admin, id, { decision: 'reject', reason: 'Excessive background noise' });
    }
    await requestPayoutAddress(ctx, contributor, email);
    if (person === 1)
      await answerPayoutAddress(ctx, admin, contributor.id, { payout_address: email, confirm: true });
  }
}
