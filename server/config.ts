import { resolve } from 'node:path';
import { z } from 'zod';
import { currencies } from '#contract/money';
import { defaultStaffRoles, roles } from '#contract/roles';
import { Refusal } from './errors.ts';

const googleKeys = 'https://www.googleapis.com/robot/v1/metadata/x509/securetoken@system.gserviceaccount.com';
const modelSource =
  'https://raw.githubusercontent.com/tensorflow/tflite-support/dd3362ea685bb7ab1f7268c81ec567d3b720ae57/tensorflow_lite_support/cc/test/testdata/task/audio/yamnet_audio_classifier_with_metadata.tflite';

const number = (min: number, max: number) => {
  const error = `expected a number from ${min} to ${max}`;
  return z.coerce.number(error).min(min, error).max(max, error);
};
const webAddress = z.url({ protocol: /^https?$/, error: 'expected an http or https address' });
const toggle = z.stringbool('expected true or false');
const optional = z.string().optional();

const Proxy = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6(), z.enum(['loopback', 'uniquelocal'])]);

/** An app in a web view has a scheme of its own, as in capacitor://localhost, so any scheme will do. */
const Origin = z
  .string()
  .toLowerCase()
  .regex(/^[a-z][a-z\d+.-]*:\/\/[a-z\d.:[\]-]+\/?$/, 'expected origins such as https://app.example.com')
  .transform((origin) => origin.replace(/\/$/, ''));

const Environment = z.object({
  EARSHOT_DATA: optional,
  EARSHOT_HOST: z.string().default('127.0.0.1'),
  EARSHOT_PORT: number(0, 65535).int('expected a whole number').default(4180),
  EARSHOT_PUBLIC_URL: webAddress
    .pipe(z.string().refine((url) => new URL(url).pathname === '/', 'expected an address without a path'))
    .optional(),
  EARSHOT_TRUST_PROXY: z
    .string()
    .refine(
      (list) => list.split(',').every((entry) => Proxy.safeParse(entry.trim()).success),
      "expected your proxies' addresses or ranges, such as 127.0.0.1 or 10.0.0.0/8",
    )
    .optional(),
  EARSHOT_CONTRIBUTOR_ORIGINS: z
    .string()
    .transform((list) => list.split(/[\s,]+/).filter(Boolean))
    .pipe(z.array(Origin))
    .default([]),
  EARSHOT_PRODUCT_NAME: z.string().max(40).default('Earshot'),
  EARSHOT_STAFF_ROLES: z
    .string()
    .transform((list) => list.split(/[\s,]+/).filter(Boolean))
    .pipe(
      z.array(z.enum(roles).exclude(['customer'], 'expected roles from admin, qa, qa_admin, human_agent')),
    )
    .refine((list) => list.includes('admin'), 'must include admin')
    .default([...defaultStaffRoles] as 'admin'[]),
  EARSHOT_CURRENCY: z.string().toUpperCase().pipe(z.enum(currencies)).default('USD'),
  EARSHOT_MIN_SECONDS: number(0, 1800).default(0.5),
  EARSHOT_MEDIA_TTL_SECONDS: number(1, 86_400).default(900),
  EARSHOT_STALL_SECONDS: number(1, 86_400).default(60),
  EARSHOT_SIGN_INS_PER_MINUTE: number(1, 100_000).default(30),
  EARSHOT_LOG_LEVEL: z.enum(['silent', 'error', 'warn', 'info', 'debug']).optional(),
  EARSHOT_MODEL_URL: webAddress.default(modelSource),
  FIREBASE_PROJECT_ID: optional,
  FIREBASE_API_KEY: optional,
  FIREBASE_AUTH_DOMAIN: z.hostname('expected a host name, such as my-project.firebaseapp.com').optional(),
  FIREBASE_PASSWORD_SIGN_IN: toggle.default(false),
  FIREBASE_KEYS_URL: webAddress.default(googleKeys),
  PAYPAL_ENVIRONMENT: z.enum(['sandbox', 'live'], 'expected sandbox or live').default('sandbox'),
  PAYPAL_API_URL: webAddress.optional(),
  PAYPAL_TIMEOUT_SECONDS: number(0.05, 60).default(30),
  EARSHOT_METRICS_TOKEN: z.string().min(16, 'expected at least 16 characters').optional(),
  S3_ENDPOINT: webAddress.optional(),
  S3_REGION: z.string().default('us-east-1'),
  S3_PREFIX: z.string().default(''),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'expected a postgres:// address')
    .optional(),
});

export interface Flags {
  data?: string;
  host?: string;
  port?: string;
  demo?: boolean;
}

type Variables = Record<string, string | undefined>;

const refuse = (problems: string[]) =>
  Refusal.invalid(problems.map((line) => `Bad setting ${line}`).join('\n'));

/**
 * Reads settings that only work together. It gives null when none of them is set, and refuses when a required one is
 * missing. A setting that matches `related` also counts as asking for the group.
 */
function requiredGroup<Name extends string>(given: Variables, names: Name[], related?: RegExp) {
  const present = Object.keys(given).find((name) => names.includes(name as Name) || related?.test(name));
  if (!present) return null;
  const missing = names.filter((name) => !given[name]);
  if (missing.length) throw refuse(missing.map((name) => `${name}: needed because ${present} is set`));
  return given as Record<Name, string>;
}

export const isLoopback = (host: string) => /^(localhost|(::ffff:)?127(\.\d{1,3}){3}|\[?::1\]?)$/i.test(host);

export function readConfig(flags: Flags = {}, environment: Variables = process.env) {
  const given: Variables = Object.fromEntries(
    Object.entries(environment).filter(([, value]) => value?.trim()),
  );
  if (flags.port !== undefined) given.EARSHOT_PORT = flags.port.trim() || 'none';
  const parsed = Environment.safeParse(given);
  if (!parsed.success) {
    const nameOf = (key: unknown) =>
      key === 'EARSHOT_PORT' && flags.port !== undefined ? '--port' : String(key);
    throw refuse(parsed.error.issues.map((issue) => `${nameOf(issue.path[0])}: ${issue.message}`));
  }
  const env = parsed.data;
  const demo = flags.demo ?? false;
  const host = flags.host ?? env.EARSHOT_HOST;
  if (demo) {
    const real = Object.keys(given).filter((name) => /^(DATABASE_URL$|S3_|PAYPAL_)/.test(name));
    if (real.length)
      throw refuse(real.map((name) => `${name}: the demo never touches real data or money; unset it`));
    if (!isLoopback(host))
      throw refuse(['--host: anyone can sign in to the demo, so it serves loopback only']);
  }
  const firebaseOptions = /^FIREBASE_(AUTH_DOMAIN|PASSWORD_SIGN_IN)$/;
  const firebase = demo
    ? null
    : requiredGroup(given, ['FIREBASE_PROJECT_ID', 'FIREBASE_API_KEY'], firebaseOptions);
  const paypal = requiredGroup(given, ['PAYPAL_CLIENT_ID', 'PAYPAL_SECRET'], /^PAYPAL_/);
  const s3 = requiredGroup(given, ['S3_BUCKET'], /^S3_(ENDPOINT|PREFIX|ACCESS_KEY_ID|SECRET_ACCESS_KEY)$/);
  const s3Keys = requiredGroup(given, ['S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY']);
  const live = env.PAYPAL_ENVIRONMENT === 'live';

  return {
    demo,
    data: resolve(flags.data ?? (demo ? '.earshot-demo' : (env.EARSHOT_DATA ?? '.earshot'))),
    host,
    port: env.EARSHOT_PORT,
    publicUrl: demo ? undefined : env.EARSHOT_PUBLIC_URL && new URL(env.EARSHOT_PUBLIC_URL).origin,
    trustProxy: demo ? undefined : env.EARSHOT_TRUST_PROXY,
    contributorOrigins: demo ? [] : env.EARSHOT_CONTRIBUTOR_ORIGINS,
    productName: env.EARSHOT_PRODUCT_NAME,
    staffRoles: env.EARSHOT_STAFF_ROLES as (typeof roles)[number][],
    currency: env.EARSHOT_CURRENCY as string,
    minSeconds: env.EARSHOT_MIN_SECONDS,
    mediaTtlSeconds: env.EARSHOT_MEDIA_TTL_SECONDS,
    stallMs: Math.round(env.EARSHOT_STALL_SECONDS * 1000),
    signInsPerMinute: env.EARSHOT_SIGN_INS_PER_MINUTE,
    logLevel: env.EARSHOT_LOG_LEVEL ?? (demo ? 'warn' : 'info'),
    modelUrl: env.EARSHOT_MODEL_URL,
    databaseUrl: env.DATABASE_URL,
    metricsToken: env.EARSHOT_METRICS_TOKEN,
    s3: s3 && {
      bucket: s3.S3_BUCKET,
      prefix: env.S3_PREFIX,
      endpoint: env.S3_ENDPOINT,
      region: env.S3_REGION,
      // Without keys, the SDK looks for credentials in its usual places.
      credentials: s3Keys
        ? { accessKeyId: s3Keys.S3_ACCESS_KEY_ID, secretAccessKey: s3Keys.S3_SECRET_ACCESS_KEY }
        : undefined,
    },
    paypal: paypal && {
      live,
      url: new URL(env.PAYPAL_API_URL ?? `https://api-m${live ? '' : '.sandbox'}.paypal.com`).origin,
      clientId: paypal.PAYPAL_CLIENT_ID,
      secret: paypal.PAYPAL_SECRET,
      timeoutMs: Math.round(env.PAYPAL_TIMEOUT_SECONDS * 1000),
    },
    firebase: firebase && {
      projectId: firebase.FIREBASE_PROJECT_ID,
      apiKey: firebase.FIREBASE_API_KEY,
      authDomain: env.FIREBASE_AUTH_DOMAIN ?? `${firebase.FIREBASE_PROJECT_ID}.firebaseapp.com`,
      passwordSignIn: env.FIREBASE_PASSWORD_SIGN_IN,
      keysUrl: env.FIREBASE_KEYS_URL,
    },
  };
}

export type Config = ReturnType<typeof readConfig>;

export type FirebaseSettings = NonNullable<Config['firebase']>;
export type PaypalSettings = NonNullable<Config['paypal']>;
export type S3Settings = NonNullable<Config['s3']>;
