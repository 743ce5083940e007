import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

const causes = { DENIED: 'RECEIVER_ACCOUNT_LOCKED', UNCLAIMED: 'RECEIVER_UNCONFIRMED' };

/** The faults that refuse a call before anything is done. */
const refusals = {
  'no funds': [422, { name: 'INSUFFICIENT_FUNDS', message: 'Not enough funds' }],
  forbidden: [403, { name: 'REQUIRED_SCOPE_MISSING', message: 'Payouts are not enabled' }],
  'bad receiver': [
    400,
    { name: 'VALIDATION_ERROR', details: [{ field: 'items[0].receiver', issue: 'duplicate@ is not valid' }] },
  ],
};

/**
 * A stand-in for PayPal Payouts on loopback. It remembers a sender_batch_id for 30 days and no longer.
 * A test steers it through `fault` (what goes wrong with the next call) and `fate` (the statuses an item goes through,
 * each with the name of its cause after a space, if that matters).
 */
export async function startPaypal(now = Date.now) {
  const paypal = {
    batches: [],
    posts: [],
    tokens: new Set(),
    fault: () => undefined,
    fate: () => ['SUCCESS'],
  };

  function create(body, fault) {
    const { sender_batch_id } = body.sender_batch_header;
    const [item] = body.items;
    const decimals = ['HUF', 'JPY', 'TWD'].includes(item.amount.currency) ? /^\d+$/ : /^\d+\.\d\d$/;
    if (typeof item.amount.value !== 'string' || !decimals.test(item.amount.value) || !item.recipient_type)
      return [400, { name: 'VALIDATION_ERROR', message: 'Invalid request' }];
    const header = ({ id }) => ({ batch_header: { payout_batch_id: id, batch_status: 'PENDING' } });
    const earlier = paypal.batches.findLast(
      (batch) => batch.sender_batch_id === sender_batch_id && now() - batch.at < 30 * 86_400_000,
    );
    if (earlier) {
      const link = [{ href: `https://elsewhere.invalid/v1/payments/payouts/${earlier.id}`, rel: 'self' }];
      const details = [{ field: 'SENDER_BATCH_ID', issue: 'This one has been seen before' }];
      return [
        [201, header(earlier)],
        [400, { name: 'USER_BUSINESS_ERROR', details: [{ ...details[0], link }] }],
        [400, { name: 'USER_BUSINESS_ERROR', details, links: link }],
      ][paypal.posts.length % 3];
    }
    const batch = {
      id: `BATCH${paypal.batches.length}`,
      sender_batch_id,
      item,
      at: now(),
      fault,
      statuses: paypal.fate(item),
    };
    paypal.batches.push(batch);
    return [201, header(batch)];
  }

  function read(id) {
    const batch = paypal.batches[Number(id.replace('BATCH', ''))];
    const fate = batch.statuses.length > 1 ? batch.statuses.shift() : batch.statuses[0];
    const [status, name = causes[status]] = fate.split(' ');
    const ofBatch = ['PROCESSING', 'DENIED', 'CANCELED'].includes(status);
    const batch_header = { payout_batch_id: id, batch_status: ofBatch ? status : 'SUCCESS' };
    // A batch whose only item fails is DENIED, and the cause is in that item.
    const item = {
      transaction_status: status === 'DENIED' ? 'FAILED' : status,
      errors: name && { name, message: 'Synthetic cause' },
    };
    return [200, { batch_header, items: ofBatch && status !== 'DENIED' ? [] : [item] }];
  }

  const server = createServer(async (request, response) => {
    const sent = await text(request);
    const answer = ([status, body], headers) => response.writeHead(status, headers).end(JSON.stringify(body));
    if (request.url === '/v1/oauth2/token') {
      if (
        request.headers.authorization !== `Basic ${btoa('id:secret')}` ||
        sent !== 'grant_type=client_credentials'
      )
        return answer([401, { error: 'invalid_client' }]);
      const access_token = crypto.randomUUID();
      paypal.tokens.add(access_token);
      return answer([200, { access_token, expires_in: 32_400 }]);
    }
    const body = sent && JSON.parse(sent);
    const fault = paypal.fault(request.method);
    if (fault === 'expired token') paypal.tokens.clear();
    if (!paypal.tokens.has(request.headers.authorization?.slice(7)))
      return answer([401, { error: 'invalid_token' }]);
    if (body)
      paypal.posts.push({
        id: body.sender_batch_header.sender_batch_id,
        requestId: request.headers['paypal-request-id'],
      });
    if (fault === '429') return answer([429, { name: 'RATE_LIMIT_REACHED' }], { 'retry-after': '20' });
    if (fault === '503 before') return response.writeHead(503).end('<html>Unavailable</html>');
    if (refusals[fault]) return answer(refusals[fault]);

    const result = body ? create(body, fault) : read(request.url.split('/').at(-1));
    if (fault === 'lost answer') return request.socket.destroy();
    if (fault === '500 after') return answer([500, { name: 'INTERNAL_ERROR' }]);
    if (fault !== 'silence') answer(result);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return Object.assign(paypal, {
    env: {
      PAYPAL_CLIENT_ID: 'id',
      PAYPAL_SECRET: 'secret',
      PAYPAL_API_URL: `http://127.0.0.1:${server.address().port}`,
    },
    /** The items whose money has left for good. */
    paid: () =>
      paypal.batches.filter(({ statuses }) => statuses.at(-1) === 'SUCCESS').map(({ item }) => item),
    close: () => server.close().closeAllConnections(),
  });
}
