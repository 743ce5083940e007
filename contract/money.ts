/** The currencies PayPal pays out in. It takes no decimals in HUF, JPY and TWD, whatever ISO 4217 says. */
export const currencies = [
  ...['AUD', 'BRL', 'CAD', 'CHF', 'CZK', 'DKK', 'EUR', 'GBP', 'HKD', 'HUF', 'ILS', 'JPY'],
  ...['MXN', 'NOK', 'NZD', 'PHP', 'PLN', 'SEK', 'SGD', 'THB', 'TWD', 'USD'],
] as const;

export const decimalsOf = (currency: string) => (['HUF', 'JPY', 'TWD'].includes(currency) ? 0 : 2);

export const toMajor = (minor: number, currency: string) => minor / 10 ** decimalsOf(currency);

/** Null where the amount is finer than the currency's smallest unit. */
export function toMinor(major: number, currency: string): number | null {
  const minor = Math.round(major * 10 ** decimalsOf(currency));
  return toMajor(minor, currency) === major ? minor : null;
}

export const toDecimal = (minor: number, currency: string) =>
  toMajor(minor, currency).toFixed(decimalsOf(currency));
