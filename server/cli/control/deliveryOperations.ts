import { NewDelivery } from '#contract/api';
import { toDecimal } from '#contract/money';
import type { Context, Progress } from '../../context.ts';
import { findCompanyByName } from '../../modules/companies/index.ts';
import {
  checkDeliveredFile,
  checkDeliveryName,
  deliver,
  type DeliveryCommand,
} from '../../modules/deliveries/index.ts';
import { parseOptions } from './parseOptions.ts';

const Names = NewDelivery.pick({ name: true, company: true });

const checked = (command: DeliveryCommand) => ({
  ...command,
  ...parseOptions(Names, command, (field) => (field === 'name' ? '--delivery' : '--company')),
});

/** What `earshot import --delivery` does. */
export const deliveryOperations = {
  deliver: (ctx: Context, command: DeliveryCommand, progress: Progress) =>
    deliver(ctx, checked(command), progress),

  checkDeliveryName: (ctx: Context, command: DeliveryCommand, progress: Progress) =>
    checkDeliveryName(ctx, checked(command), progress).then(() => null),

  checkDeliveredFile,

  async readCompany({ db, config: { currency } }: Context, { name }: { name: string }) {
    const company = await findCompanyByName(db, name);
    if (!company) return null;
    const rate = `${toDecimal(company.rate_minor, currency)} ${currency}`;
    return { name: company.name, paid_by_invoice: company.paid_by_invoice, rate };
  },
};
