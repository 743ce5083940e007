import type { PayoutStatus } from '../../../contract/constants.ts';

export interface Order {
  /** The same for every send of one attempt, so that the provider pays it once. */
  attemptId: string;
  reference: string;
  address: string;
  /** A decimal, in major units. */
  amount: string;
  currency: string;
}

/** No answer, or one that settles nothing. `pauseMs` asks that nothing at all be sent for that long. */
export interface Unknown {
  outcome: 'unknown';
  message: string;
  pauseMs?: number;
}

export type Sent =
  { outcome: 'accepted'; batchId: string } | { outcome: 'refused'; message: string } | Unknown;

export type Polled =
  { outcome: 'known'; status: Exclude<PayoutStatus, 'REQUESTED'>; message: string | null } | Unknown;

/** No method rejects. */
export interface PaymentProvider {
  /** Null when the provider will take calls. It sends no order. */
  ready(): Promise<Unknown | null>;
  send(order: Order): Promise<Sent>;
  poll(batchId: string): Promise<Polled>;
}
