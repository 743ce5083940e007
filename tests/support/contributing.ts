import { client, tone } from './client.ts';

export const inAMonth = () => new Date(Date.now() + 30 * 86_400_000).toISOString().slice(0, 10);

/** Switches the contributor page on, and puts terms in force. */
export async function openToContributors(admin, terms = { text: 'Be kind.', license: 'CC0-1.0' }) {
  await admin.ok.put('/admin/policy', { contributor_page: true });
  return admin.ok.post('/admin/terms', terms);
}

/** Makes an invitation, and adds the `code` from its link. */
export async function invite(admin, fields = {}) {
  const made = await admin.ok.post('/admin/invitations', {
    name: 'Poster',
    max_people: 20,
    ends_at: inAMonth(),
    ...fields,
  });
  return { ...made, code: made.url.split('#invite=')[1] };
}

export function contributionForm({ audio = tone(), ...fields } = {}) {
  const form = new FormData();
  for (const [key, value] of Object.entries({ category: 'Doorbell', ...fields })) form.set(key, value);
  form.set('audio', new Blob([audio]), 'Home of Someone.wav');
  return form;
}

/** An API client with a contributor's token, and `record`, which sends a recording. */
export function contributorClient(url, token, headers = {}) {
  const api = client(url, token, headers);
  const record = (fields) => api.post('/contributor/recordings', contributionForm(fields));
  api.ok.record = (fields) => api.ok.post('/contributor/recordings', contributionForm(fields));
  return { ...api, record };
}

/** Joins by an invitation, and accepts the terms. */
export async function joinAndConsent(url, { code }, { headers = {}, ...typed } = {}) {
  const { token } = await client(url, null, headers).ok.post('/contributor/join', {
    invitation: code,
    name: 'Invitee',
    ...typed,
  });
  const person = contributorClient(url, token, headers);
  const { id, terms } = await person.ok.get('/contributor/me');
  await person.ok.post('/contributor/consent', { terms_version: terms.version });
  return { ...person, id };
}
