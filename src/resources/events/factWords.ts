import type { Event } from '#contract/api/events';
import type { Format, Translate } from '../../i18n/index.ts';
import { displayName } from '../categories/index.ts';
import { reasonLabel } from '../rejection-reasons/index.ts';

export interface Wording {
  t: Translate;
  format: Format;
  currency: string;
}

/** An event's facts as text, by the names that its sentences use. A fact that is not known is left out. */
export function factWords({ facts, actor, user, note }: Event, { t, format, currency }: Wording) {
  const { category, from_category, reason, from_reason, payout, token, performance_target: target } = facts;
  const money = (amount?: number) => amount && format.money(amount, currency);
  const words = {
    user: (user ?? actor)?.name,
    reviewer: user?.name,
    contributor: (facts.contributor ?? user)?.name,
    name: facts.name,
    file: facts.original_name,
    category: category && displayName(category.name, t),
    from_category: from_category && displayName(from_category.name, t),
    company: facts.company?.name,
    reason: reason && reasonLabel(reason, t),
    from_reason: from_reason && reasonLabel(from_reason, t),
    notes: facts.notes ?? note,
    decision: facts.decision && t(`audit.decisions.${facts.decision}`),
    from_decision: facts.from_decision && t(`audit.decisions.${facts.from_decision}`),
    check: facts.check && t(`audit.checks.${facts.check}`),
    credited: money(facts.credited),
    reversed: money(facts.reversed),
    amount: money(payout?.amount),
    cause: facts.cause,
    mutes_added: facts.mutes_added && format.number(facts.mutes_added),
    mutes_removed: facts.mutes_removed && format.number(facts.mutes_removed),
    role: facts.role && t(`users.roles.${facts.role}`),
    token: token?.name,
    scope: token && t(`tokens.scopes.${token.scope}`),
    metric: target && t(`targets.metrics.${target.metric}`),
    subject: target?.name,
    terms_version: facts.terms_version?.toString(),
    count: facts.count === undefined ? undefined : format.number(facts.count),
    date: facts.backup_at && format.dateTime(facts.backup_at),
  };
  return Object.fromEntries(Object.entries(words).filter(([, text]) => text)) as Record<string, string>;
}
