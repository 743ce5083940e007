import type { PayoutStatus } from '#contract/constants';

export interface Order {
  /** Every resend of an attempt repeats this id, so that the provider pays it only once. */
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

/** The provider did not answer, or its answer does not say what happened. `pauseMs` asks for a pause in all calls. */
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

/** No method throws: a failure to reach the provider is returned as an `Unknown` outcome. */
export interface PaymentProvider {
  /** Checks that the provider accepts our credentials, without paying anything. It gives null when all is well. */
  ready(): Promise<Unknown | null>;
  send(order: Order): Promise<Sent>;
  poll(batchId: string): Promise<Polled>;
}
