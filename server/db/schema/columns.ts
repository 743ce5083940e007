import { sql } from 'drizzle-orm';
import { bigint, check, customType, uuid, type AnyPgColumn } from 'drizzle-orm/pg-core';

export const id = () => uuid().primaryKey().defaultRandom();

/** A foreign key that every row must have. */
export const requiredId = (target: () => AnyPgColumn) => uuid().notNull().references(target);

/** A time column, which code reads and writes as an ISO string. */
export const instant = customType<{ data: string; driverData: string }>({
  dataType: () => 'timestamp(3) with time zone',
  fromDriver: (value) => new Date(value).toISOString(),
});

export const bytes = customType<{ data: Uint8Array }>({ dataType: () => 'bytea' });

export const bigNumber = () => bigint({ mode: 'number' });

export const checkOneOf = (name: string, column: AnyPgColumn, values: readonly string[]) =>
  check(name, sql`${column} in (${sql.raw(values.map((value) => `'${value}'`).join(', '))})`);
