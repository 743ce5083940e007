import type { Event } from '#contract/api/events';
import { en } from '../../i18n/en/index.ts';
import { displayName } from '../categories/index.ts';
import type { Wording } from './factWords.ts';

type Field = keyof typeof en.audit.fields;

/** A sentence for each field that an event changed, with the old and the new value where the log has them. */
export function describeChanges({ type, facts, data }: Event, { t, format, currency }: Wording) {
  const none = t('audit.changes.none');
  const pair = <Value>(
    from: Value | null | undefined,
    to: Value | null | undefined,
    show: (value: Value) => string,
  ) =>
    from === undefined || to === undefined
      ? undefined
      : [from, to].map((value) => (value === null ? none : show(value)));
  const nameOf = ({ name }: { name: string }) => name;
  const values: Partial<Record<Field, string[]>> = {
    name: pair(facts.from_name, facts.name, String),
    rate: pair(facts.from_rate, facts.rate, (rate) => format.money(rate, currency)),
    target: pair(facts.from_target, facts.target, format.number),
    parent_id: pair(facts.from_parent, facts.parent, ({ name }) => displayName(name, t)),
    contributor: pair(facts.from_contributor, facts.contributor, nameOf),
    company: pair(facts.from_company, facts.company, nameOf),
    ai_confidence: pair(facts.from_ai_confidence, facts.ai_confidence, format.confidence),
    role: pair(facts.from_role, facts.role, (role) => t(`users.roles.${role}`)),
  };

  function setting(field: string) {
    const value = data?.[field];
    if (typeof value === 'boolean') return t(value ? 'audit.changes.on' : 'audit.changes.off');
    if (typeof value !== 'number') return undefined;
    return field === 'payout_minimum'
      ? format.money(value, currency)
      : format.number(value, value % 1 ? 1 : 0);
  }

  function describe(field: Field) {
    const words = { field: t(`audit.fields.${field}`) };
    const [from, to = type === 'policy_changed' || field === 'paid_by_invoice' ? setting(field) : undefined] =
      values[field] ?? [];
    if (to === undefined) return t('audit.changes.changed', words);
    return from === undefined
      ? t('audit.changes.set', { ...words, to })
      : t('audit.changes.fromTo', { ...words, from, to });
  }

  const fields = facts.fields ?? (values.name ? ['name'] : []);
  return [
    ...fields.filter((field): field is Field => field in en.audit.fields).map(describe),
    ...(facts.archived === undefined
      ? []
      : [t(facts.archived ? 'audit.changes.archived' : 'audit.changes.restored')]),
  ];
}
