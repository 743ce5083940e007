import { or, sql } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import { containsSql, foldSql } from './sql.ts';

type People = Record<'id' | 'name' | 'email' | 'handle', AnyPgColumn>;

export const displayNameSql = (user: People) =>
  sql<string>`coalesce(${user.name}, ${user.email}, 'Erased contributor')`;

// These objects are built in SQL, so that a left join with no match gives null and not an object of nulls.
export const personJsonSql = (user: People) =>
  sql<{ id: string; name: string } | null>`case when ${user.id} is not null
    then json_build_object('id', ${user.id}, 'name', ${displayNameSql(user)}) end`;

export const staffJsonSql = (user: People) =>
  sql<{ id: string; email: string } | null>`case when ${user.id} is not null
    then json_build_object('id', ${user.id}, 'email', coalesce(${user.email}, '')) end`;

export const nameMatchesSql = (user: People, text: string) =>
  or(...[user.name, user.email, user.handle].map((column) => containsSql(foldSql(column), text)));
