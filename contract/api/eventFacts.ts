import { z } from 'zod';
import { decisionMethods, decisions, targetMetrics, targetTypes } from '../constants.ts';
import { roles, tokenScopes } from '../roles.ts';
import { Instant, Named } from './common.ts';

/**
 * What is needed to tell an event in one sentence, beside its `actor` and `user`. Names, notes and amounts are joined
 * when the log is read, so an erasure removes them. A fact is left out where it does not apply or is no longer known,
 * and a field of an edit is null where it had no value. A fact named `from_…` is the value before. Amounts are in major
 * units.
 *
 * Every event about a recording has `original_name`, and the `contributor` that it then had. Beyond that:
 *
 * | Type                         | Facts                                                                                   |
 * | ---------------------------- | --------------------------------------------------------------------------------------- |
 * | approved, rejected           | decision, method, category, reason, notes, credited                                     |
 * | undone, reopened             | from_decision, from_reason, reversed; `user` had decided it. reopened: notes, method    |
 * | overturned                   | from_decision, from_reason, reversed; decision, reason and notes of the new decision    |
 * | moved                        | from_category, category; by an admin's edit: method, reversed, credited; or merged      |
 * | edited                       | fields, method, reversed, credited; and for each field that changed: from_contributor   |
 * |                              | and contributor, from_company and company, from_ai_confidence and ai_confidence         |
 * | regions_edited               | mutes_added, mutes_removed                                                              |
 * | withdrawn                    | reversed, where its own contributor withdrew it                                         |
 * | assigned, unassigned         | None; `user` is the reviewer                                                            |
 * | check_answered, check_undone | check; check_answered: decision                                                         |
 * | disagreement_settled         | decision                                                                                |
 * | category_added, _deleted     | category                                                                                |
 * | category_changed             | category, fields; and where they changed: from_name and name, from_rate and rate,       |
 * |                              | from_target and target, from_parent and parent, archived                                |
 * | category_merged              | from_category, category                                                                 |
 * | company_*                    | company; company_changed: fields, from_name and name, archived                          |
 * | reason_*                     | reason; reason_changed: from_name and name, archived                                    |
 * | target_*                     | performance_target, for as long as it exists                                            |
 * | user_added, user_changed     | role; user_changed: fields, and from_role and role only where the role changed          |
 * | contributor_*                | contributor; contributor_changed: fields                                                |
 * | contributor_joined           | `name` is the invitation's, as it is for invitation_made and invitation_revoked         |
 * | contributor_consented        | terms_version, which terms_published has too                                            |
 * | token_made, token_revoked    | token                                                                                   |
 * | policy_changed               | fields; the new values are in `data`, under those names                                 |
 * | payout_*                     | payout, contributor, channel; failed, unclaimed and needs_attention: cause              |
 * | exported, data_set_exported  | count                                                                                   |
 * | scores_imported, _removed    | count; `name` is the model's                                                            |
 * | spot_check_*                 | spot_check_id, and the size of its lot as count                                         |
 * | release_*                    | release_id, the release's `name`, and its recordings as count                           |
 * | delivery_*, statement_*      | delivery_id, its `name` and company; count of recordings, or what changed as fields     |
 * | restored                     | backup_at                                                                               |
 */
export const EventFacts = z
  .object({
    original_name: z.string(),
    contributor: Named.nullable(),
    from_contributor: Named.nullable(),
    decision: z.enum(decisions),
    from_decision: z.enum(decisions),
    reason: z.string(),
    from_reason: z.string(),
    notes: z.string(),
    method: z.enum(decisionMethods),
    credited: z.number(),
    reversed: z.number(),
    category: Named,
    from_category: Named,
    /** The recording moved because its category was merged into another. */
    merged: z.boolean(),
    /**
     * For a recording: contributor, company, ai_confidence, submission_metadata. For a category: name, parent_id, target,
     * guidance, rate, archived. For a person: name, phone, role, notifications, payout_address, staff_notes.
     */
    fields: z.array(z.string()),
    company: Named.nullable(),
    from_company: Named.nullable(),
    ai_confidence: z.number().nullable(),
    from_ai_confidence: z.number().nullable(),
    name: z.string(),
    from_name: z.string(),
    rate: z.number(),
    from_rate: z.number(),
    target: z.number().nullable(),
    from_target: z.number().nullable(),
    parent: Named.nullable(),
    from_parent: Named.nullable(),
    /** True when it was archived, and false when it was restored. */
    archived: z.boolean(),
    /** How many mutes are new or longer, and how many are gone or shorter. */
    mutes_added: z.number(),
    mutes_removed: z.number(),
    check: z.enum(['gold', 'second']),
    role: z.enum(roles),
    from_role: z.enum(roles),
    token: z.object({ name: z.string(), scope: z.enum(tokenScopes) }),
    /** `name` is that of its user or category, or else the role. */
    performance_target: z.object({
      name: z.string(),
      target_type: z.enum(targetTypes),
      metric: z.enum(targetMetrics),
    }),
    payout: z.object({ id: z.string(), amount: z.number() }),
    channel: z.enum(['file', 'paypal']),
    /** Why the payout did not go through, in PayPal's words or an admin's. */
    cause: z.string(),
    spot_check_id: z.string(),
    release_id: z.string(),
    delivery_id: z.string(),
    terms_version: z.number(),
    count: z.number(),
    backup_at: Instant,
  })
  .partial();
export type EventFacts = z.infer<typeof EventFacts>;
