import type { Logger } from 'pino';
import { z } from 'zod';
import type { PaypalSettings } from '../../config.ts';
import { causesOf } from '../../errors.ts';
import { paypalHttp, type PaypalAnswer } from './paypalHttp.ts';
import type { Known, PaymentProvider, Polled, Sent, Unknown } from './provider.ts';

const maybe = <T extends z.ZodType>(shape: T) => shape.optional().catch(undefined);
const optionalText = maybe(z.string());
const Links = maybe(z.array(z.object({ href: optionalText })));

const Problem = z
  .object({
    name: optionalText,
    message: optionalText,
    links: Links,
    details: maybe(z.array(z.object({ field: optionalText, issue: optionalText, link: Links }))),
  })
  .catch({});

const Batch = z.object({
  batch_header: z.object({ payout_batch_id: z.string().regex(/^[\w-]{1,64}$/), batch_status: optionalText }),
  items: maybe(z.array(z.object({ transaction_status: optionalText, errors: maybe(Problem) }))),
});

const known = (status: Known['status'], message: string | null = null): Known => ({
  outcome: 'known',
  status,
  message,
});

/** PayPal's names for what is wrong with the sender's account, rather than with one payout. */
const senderProblems = /^(INSUFFICIENT_FUNDS|AUTHORIZATION_ERROR|SENDER_(?!BATCH|ITEM)\w+)$/;

const itemOutcomes = new Map([
  ['SUCCESS', known('COMPLETED')],
  ['PENDING', known('IN_PROGRESS')],
  ['ONHOLD', known('IN_PROGRESS', 'PayPal is holding the payment for review.')],
  ['UNCLAIMED', known('UNCLAIMED', 'The payment has not been claimed. The money returns after 30 days.')],
  ['FAILED', known('FAILED', 'PayPal could not make the payment.')],
  ['RETURNED', known('FAILED', 'The payment was not claimed, and the money came back.')],
  ['BLOCKED', known('FAILED', 'PayPal blocked the payment.')],
  ['REFUNDED', known('FAILED', 'The recipient sent the payment back.')],
  ['REVERSED', known('FAILED', 'PayPal reversed the payment.')],
]);

function describeProblem({ name, message, details = [] }: z.infer<typeof Problem>) {
  const parts = [name, message, ...details.map(({ issue }) => issue)].filter(Boolean);
  return parts
    .join(': ')
    .replace(/\p{Cc}/gu, ' ')
    .slice(0, 400);
}

const noAnswer = (error: unknown): Unknown => ({
  outcome: 'unknown',
  message: `No answer from PayPal: ${causesOf(error).at(-1)?.message}.`,
});

function unknownOutcome({ status, headers, body }: PaypalAnswer): Unknown {
  const message = `PayPal answered ${status}. ${describeProblem(Problem.parse(body))}`.trim();
  const seconds = Math.min(Number(headers.get('retry-after')) || 60, 3600);
  return {
    outcome: 'unknown',
    message,
    senderProblem: status === 403,
    ...(status === 429 && { pauseMs: seconds * 1000 }),
  };
}

function readSent(answer: PaypalAnswer): Sent {
  const batch = answer.status < 300 && Batch.safeParse(answer.body).data;
  if (batch) return { outcome: 'accepted', batchId: batch.batch_header.payout_batch_id };
  if (![400, 403, 422].includes(answer.status)) return unknownOutcome(answer);

  const problem = Problem.parse(answer.body);
  const duplicate = problem.details?.find(({ field }) => field?.toUpperCase() === 'SENDER_BATCH_ID');
  if (duplicate) {
    // An earlier send was accepted. Only the id is taken from the link to it, never the host.
    const batchId = [...(duplicate.link ?? []), ...(problem.links ?? [])]
      .map(({ href = '' }) => /\/v1\/payments\/payouts\/([\w-]{1,64})(\?|$)/.exec(href)?.[1])
      .find(Boolean);
    return batchId ? { outcome: 'accepted', batchId } : unknownOutcome(answer);
  }
  if (!problem.name) return unknownOutcome(answer);
  const senderProblem = answer.status === 403 || senderProblems.test(problem.name);
  return { outcome: 'refused', message: describeProblem(problem), senderProblem };
}

function readPolled(answer: PaypalAnswer, log: Logger): Polled {
  const batch = answer.status === 200 && Batch.safeParse(answer.body).data;
  if (!batch) return unknownOutcome(answer);
  const { batch_status = '', payout_batch_id } = batch.batch_header;
  if (['PENDING', 'PROCESSING'].includes(batch_status)) return known('IN_PROGRESS');

  // A batch whose only item fails is DENIED, and the cause is in the item.
  const { transaction_status = '', errors } = batch.items?.[0] ?? {};
  const outcome = ['DENIED', 'CANCELED'].includes(batch_status)
    ? known('FAILED', `PayPal ${batch_status.toLowerCase()} the batch.`)
    : batch_status === 'SUCCESS' && itemOutcomes.get(transaction_status);
  if (!outcome) {
    log.warn({ payout_batch_id, batch_status, transaction_status }, 'PayPal gave a status that is not known');
    return known('IN_PROGRESS');
  }
  if (!errors || !outcome.message) return outcome;
  return {
    ...outcome,
    message: `${outcome.message} ${describeProblem(errors)}`.trim(),
    senderProblem: outcome.status === 'FAILED' && senderProblems.test(errors.name ?? ''),
  };
}

/** Each payout is sent as a batch of its own, so that one bad address delays no one else. */
export function paypalProvider(settings: PaypalSettings, log: Logger, now: () => Date): PaymentProvider {
  const http = paypalHttp(settings, now);
  return {
    ready: () => http.token().then(() => null, noAnswer),
    send({ attemptId, reference, address, amount, currency }) {
      const item = {
        recipient_type: address.includes('@') ? 'EMAIL' : 'PAYPAL_ID',
        receiver: address,
        amount: { currency, value: amount },
        sender_item_id: reference,
      };
      const body = { sender_batch_header: { sender_batch_id: attemptId }, items: [item] };
      return http.call('/v1/payments/payouts', { requestId: attemptId, body }).then(readSent, noAnswer);
    },
    poll: (batchId) =>
      http.call(`/v1/payments/payouts/${batchId}`).then((answer) => readPolled(answer, log), noAnswer),
  };
}
