import type { PayoutStatus } from '#contract/constants';

export interface Order {
  /** The same for every send of one attempt, so that the provider pays it once. */
  attemptId: string;
  reference: string;
  address: string;
  /** A decimal, in major units. */
  amount: string;
  currency: string;
}

interface Cause {
  /** The cause lies with the sender's account, so any other payout would fare the same. */
  senderProblem?: boolean;
}

/** No answer, or one that settles nothing. `pauseMs` asks that nothing at all be sent for that long. */
export interface Unknown extends Cause {
  outcome: 'unknown';
  message: string;
  pauseMs?: number;
}

interface Refused extends Cause {
  outcome: 'refused';
  message: string;
}

export interface Known extends Cause {
  outcome: 'known';
  status: Exclude<PayoutStatus, 'REQUESTED'>;
  message: string | null;
}

export type Sent = { outcome: 'accepted'; batchId: string } | Refused | Unknown;
export type Polled = Known | Unknown;

/** No method rejects. */
export interface PaymentProvider {
  /** Null when the provider will take calls. It sends no order. */
  ready(): Promise<Unknown | null>;
  send(order: Order): Promise<Sent>;
  poll(batchId: string): Promise<Polled>;
}
