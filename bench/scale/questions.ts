const IN_QUEUE = `status in ('pending', 'under_review')`;
const STANDING = 'from reviews where revoked_at is null';
const since = (days) =>
  `(date_trunc('day', now() at time zone 'America/New_York') - interval '${days} days') at time zone 'America/New_York'`;

/** Lists: the path, and the plain SQL for its total. `exempt` ones need not keep to the growth ratio. */
export function lists(ids, count) {
  const submissions = (query, where, exempt) => ({
    path: `/submission/all?${query}`,
    plain: `select count(*) from submissions where ${where}`,
    exempt,
  });
  const reviews = (query, where) => ({
    path: `/submission/reviews?${query}`,
    plain: `select count(*) ${STANDING} and ${where}`,
  });
  const withMetadata = (where) =>
    `id in (select submission_id from submission_details, json_to_record(free -> 'submission_metadata')
      m (room text, license text, recordist text) where ${where})`;
  /** The plain SQL reads each row's JSON, which takes seconds, so it is run only once. */
  const byMetadata = (query, where, further = 'true') => ({
    ...submissions(query, `${withMetadata(where)} and ${further}`, true),
    slow: true,
  });
  const sorted = (sort) => submissions(`sort=${sort}`, 'true', true);
  const events = (query, where, exempt) => ({
    exempt,
    path: `/admin/events?${query}`,
    plain: `select count(*) from events where ${where}`,
  });
  const people = (path, where) => ({ path, plain: `select count(*) from users where ${where}` });
  const prefix = ids.submission.slice(0, 8);
  return {
    'first page': submissions('', 'true'),
    'last page': submissions(`skip=${count - 20}`, 'true'),
    status: submissions('status=pending', `status = 'pending'`),
    unreviewed: submissions('status=unreviewed', IN_QUEUE),
    category: submissions(`category_id=${ids.category}`, `category_id = '${ids.category}'`),
    company: submissions(`company_id=${ids.company}`, `company_id = '${ids.company}'`),
    reviewer: submissions(
      `status=under_review&reviewer_id=${ids.reviewer}`,
      `status = 'under_review' and assigned_reviewer_id = '${ids.reviewer}'`,
    ),
    contributor: submissions(`contributor_id=${ids.contributor}`, `contributor_id = '${ids.contributor}'`),
    flag: submissions('flag=clipped', 'flags & 2 <> 0'),
    device: submissions('device=Device 7', `device = 'Device 7'`),
    'confidence band': submissions('confidence_band=3', 'band = 3'),
    'last 30 days': submissions('date_filter=last_30_days', `submitted_at >= ${since(29)}`),
    'status, category, 7 days': submissions(
      `status=pending&category_id=${ids.category}&date_filter=last_7_days`,
      `status = 'pending' and category_id = '${ids.category}' and submitted_at >= ${since(6)}`,
    ),
    'id prefix': submissions(`q=${prefix}`, `id::text like '${prefix}%'`),
    'middle page': submissions(`skip=${count / 2}`, 'true', true),
    substring: submissions(
      'q=p-1234',
      `id in (select submission_id from submission_details where original_name like '%p-1234%')`,
      true,
    ),
    'contributor, status': submissions(
      `contributor_id=${ids.contributor}&status=pending`,
      `contributor_id = '${ids.contributor}' and status = 'pending'`,
      true,
    ),
    'flag, status, 30 days': submissions(
      'flag=clipped&status=pending&date_filter=last_30_days',
      `flags & 2 <> 0 and status = 'pending' and submitted_at >= ${since(29)}`,
      true,
    ),
    'not withdrawn': submissions('status=not_withdrawn', 'withdrawn_at is null'),
    duration: submissions('min_duration=4&max_duration=6', 'duration_s between 4 and 6', true),
    loudness: submissions('min_loudness=-30&max_loudness=-20', 'loudness_lufs between -30 and -20', true),
    'confidence range': submissions('min_confidence=0.9', 'ai_confidence >= 0.9', true),
    'sample rate': submissions('sample_rate=48000', 'sample_rate = 48000', true),
    reason: submissions('reason=Spam', `id in (select submission_id ${STANDING} and reason = 'Spam')`, true),
    'external id': submissions(
      'external_id=take-1234',
      `id in (select submission_id from submission_details where external_id = 'take-1234')`,
      true,
    ),
    'decided by, 30 days': submissions(
      `decided_by=${ids.reviewer}&review_date_filter=last_30_days`,
      `id in (select submission_id ${STANDING} and reviewer_id = '${ids.reviewer}' and reviewed_at >= ${since(29)})`,
      true,
    ),
    'metadata of one in eight': byMetadata('metadata=room:kitchen', `room = 'kitchen'`),
    'metadata of one in two': byMetadata('metadata=license:CC0', `license = 'CC0'`),
    'two metadata pairs': byMetadata(
      'metadata=room:kitchen&metadata=license:CC-BY',
      `room = 'kitchen' and license = 'CC-BY'`,
    ),
    'word of one in eight': byMetadata('q=kitchen', `room = 'kitchen'`),
    'word without its accent': byMetadata('q=jose', `recordist like 'José%'`),
    'metadata, category, duration, sorted': byMetadata(
      `metadata=license:CC-BY&category_id=${ids.category}&min_duration=4&sort=loudness_lufs`,
      `license = 'CC-BY'`,
      `category_id = '${ids.category}' and duration_s >= 4`,
    ),
    'word, sorted': byMetadata('q=kitchen&sort=duration_s', `room = 'kitchen'`),
    'by duration': sorted('duration_s'),
    'by loudness': sorted('loudness_lufs&sort_order=asc'),
    'by confidence': sorted('ai_confidence'),
    reviews: reviews('', 'true'),
    'reviews, last page': reviews(`skip=${ids.reviews - 50}`, 'true'),
    'reviews, decision': reviews('decision=reject', `decision = 'reject'`),
    'reviews, reason': reviews('reason=Spam', `reason = 'Spam'`),
    'reviews, reviewer': reviews(`reviewer_id=${ids.reviewer}`, `reviewer_id = '${ids.reviewer}'`),
    'reviews, category': reviews(`category_id=${ids.category}`, `category_id = '${ids.category}'`),
    'reviews, 30 days': reviews('date_filter=last_30_days', `reviewed_at >= ${since(29)}`),
    'audit log': events('', 'true'),
    'audit log, type': events('type=rejected', `type = 'rejected'`),
    'audit log, contributor': events(
      `contributor_id=${ids.contributor}`,
      `user_id = '${ids.contributor}' or submission_id in (select id from submissions where contributor_id = '${ids.contributor}')`,
      true,
    ),
    'audit log, payout': events(`payout_id=${ids.payout}`, `data ->> 'payout_id' = '${ids.payout}'`),
    accounts: people('/admin/users/with_stats?limit=20', 'true'),
    'accounts, 30 days': people(`/admin/users/with_stats?limit=20&date_from=${ids.monthAgo}`, 'true'),
    contributors: people('/admin/contributors', 'contributes'),
    'contributors by balance': people('/admin/contributors?sort=balance', 'contributes'),
    payouts: { path: '/admin/payout/all', plain: 'select count(*) from payouts' },
  };
}

/** Reports: the path, plain GROUP BYs that give its sums as rows of keys and a number, and the same rows out of the answer. */
export function reports(ids) {
  const analytics = (name) => `/analytics/admin/${name}`;
  const byDecision = (key) => (rows) =>
    rows.flatMap((row) => [
      [row[key], 'approve', row.approved],
      [row[key], 'reject', row.rejected],
    ]);
  const own = `${STANDING} and reviewer_id = '${ids.reviewer}'`;
  const teamStats = (from) => ({
    path: analytics(`team_stats?date_from=${from}`),
    plain: `select reviewer_id, count(*) ${STANDING} and reviewed_at >= '${from}' group by 1`,
    read: ({ data }) => data.map((row) => [row.id, row.reviewed_items]),
  });
  const ofStatus = `case when ${IN_QUEUE} then 'other' else status end`;
  const dayOf = (column) => `(${column} at time zone 'America/New_York')::date::text`;
  return {
    summary: {
      path: '/dashboard/admin/summary',
      plain: `select ${ofStatus}, count(*) from submissions group by 1 union all
        select 'today', count(*) ${STANDING} and reviewed_at >= ${since(0)} union all
        select 'ms', round(avg(review_ms)) ${STANDING}`,
      read: (answer) => [
        ['other', answer.items_in_queue],
        ['approved', answer.total_approved],
        ['rejected', answer.total_rejected],
        ['today', answer.items_reviewed_today],
        ['ms', Math.round(answer.avg_review_ms)],
      ],
    },
    overview: {
      path: analytics('overview'),
      plain: 'select status, count(*) from submissions group by 1',
      read: (answer) => answer.submissions_by_status.map(({ status, count }) => [status, count]),
    },
    category_qa_stats: {
      path: analytics('category_qa_stats'),
      plain: `select category_id, ${ofStatus}, count(*) from submissions group by 1, 2`,
      read: ({ data }) =>
        data.flatMap((row) => [
          [row.id, 'approved', row.accepted],
          [row.id, 'rejected', row.rejected],
          [row.id, 'other', row.other],
        ]),
    },
    category_progress: {
      path: analytics('category_progress'),
      plain: `select category_id, 'approved', count(*) from submissions where status = 'approved' group by 1 union all
        select category_id, 'lately', count(*) ${STANDING} and decision = 'approve' and reviewed_at >= ${since(13)} group by 1`,
      read: ({ data }) =>
        data.flatMap((row) => [
          [row.id, 'approved', row.approved],
          [row.id, 'lately', Math.round(14 * row.approvals_per_day)],
        ]),
    },
    queue_health: {
      path: analytics('queue_health'),
      plain: `select category_id, count(*) filter (where ${IN_QUEUE}) from submissions group by 1`,
      read: ({ data }) => data.map((row) => [row.category_id, row.unreviewed]),
    },
    device_distribution: {
      path: analytics('device_distribution'),
      plain: 'select device, count(*) from submissions group by 1',
      read: ({ data }) => data.map((row) => [row.name, row.count]),
    },
    confidence: {
      path: analytics('confidence'),
      plain: `select band, case status when 'approved' then 'approve' else 'reject' end, count(*) from submissions where decided_at is not null group by 1, 2`,
      read: ({ bands }) => byDecision('band')(bands),
    },
    decision_consistency: {
      path: analytics('decision_consistency'),
      plain: `select reviewer_id, decision, sum(n) from (select reviewer_id, category_id, decision, count(*) as n ${STANDING} group by 1, 2, 3) cells group by 1, 2`,
      read: ({ data }) => byDecision('id')(data),
    },
    rejection_reasons: {
      path: analytics('rejection_reasons'),
      plain: `select category_id, reason, count(*) ${STANDING} and decision = 'reject' group by 1, 2`,
      read: ({ data }) => data.map((row) => [row.category_id, row.reason, row.count]),
    },
    'team_stats, all time': { ...teamStats('2000-01-01'), path: analytics('team_stats') },
    'team_stats, 7 days': teamStats(ids.weekAgo),
    'daily_flow, 30 days': {
      path: analytics('daily_flow'),
      plain: `select ${dayOf('reviewed_at')}, decision, count(*) ${STANDING} and reviewed_at >= ${since(29)} group by 1, 2 union all
        select ${dayOf('submitted_at')}, 'submitted', count(*) from submissions where submitted_at >= ${since(29)} group by 1`,
      read: ({ data }) => [
        ...byDecision('day')(data),
        ...data.map((row) => [row.day, 'submitted', row.submitted]),
      ],
    },
    'own details': {
      path: '/analytics/reviewer/me/details',
      asReviewer: true,
      plain: `select category_id::text, decision, count(*) ${own} group by 1, 2 union all
        select reason, decision, count(*) ${own} and decision = 'reject' group by 1, 2 union all
        select ${dayOf('reviewed_at')}, decision, count(*) ${own} and reviewed_at >= ${since(29)} group by 1, 2`,
      read: ({ categories, reasons, per_day }) => [
        ...byDecision('id')(categories),
        ...reasons.map((row) => [row.reason, 'reject', row.count]),
        ...byDecision('day')(per_day),
      ],
    },
  };
}
