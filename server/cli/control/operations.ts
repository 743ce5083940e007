import { DatasetChoice, ModelName } from '#contract/api';
import { Email } from '#contract/api/common';
import { problemPhrase } from '#contract/api/problems';
import { limits } from '#contract/constants';
import type { Role, TokenScope } from '#contract/roles';
import { backUp } from '../../backup/backup.ts';
import { verify } from '../../backup/verify.ts';
import type { Context, Progress } from '../../context.ts';
import { orNotFound, Refusal } from '../../errors.ts';
import { withTempDir } from '../../files/tempFiles.ts';
import { parseTimeZone } from '../../http/timeZone.ts';
import type { PlanOptions } from '../../manifests/plan.ts';
import { createApiToken, createSignInLink } from '../../modules/auth/index.ts';
import { saveDataset } from '../../modules/exports/index.ts';
import { copyIn, receiveFile } from '../../modules/intake/index.ts';
import { installModel, runModel } from '../../modules/predictions/index.ts';
import { changeAccount } from '../../modules/queue/index.ts';
import { importScoreFile, removeScores } from '../../modules/scores/index.ts';
import { readSetting } from '../../modules/settings/index.ts';
import { addUser, changeUser, findUserByEmail, isStaff, promote } from '../../modules/users/index.ts';
import { deliveryOperations } from './deliveryOperations.ts';
import { parseOptions } from './parseOptions.ts';
import { releaseOperations } from './releaseOperations.ts';

/** What the commands do. Each runs in the process that holds the data: the command's own, or a running server. */
export const operations = {
  async addStaff(ctx: Context, { email: given, role }: { email: string; role: Role }) {
    const email = Email.safeParse(given).data;
    if (!email) throw Refusal.invalid(`"${given}" is not an email address.`);
    if (!isStaff(ctx.config, role))
      throw Refusal.invalid(`EARSHOT_STAFF_ROLES does not admit the role ${role}.`);
    const known = await findUserByEmail(ctx.db, email);
    if (known?.deleted_at)
      throw Refusal.conflict(`${email} is deactivated. Activate it in Settings > User Accounts.`);
    if (known && known.role !== role && isStaff(ctx.config, known.role))
      throw Refusal.conflict(
        `${email} already has the role ${known.role}. Change it in Settings > User Accounts.`,
      );
    const user = known
      ? await changeAccount(ctx, null, known.id, (tx) => changeUser(ctx, tx, null, known.id, { role }))
      : await addUser(ctx, null, { email, role });
    if (role === 'qa') await changeAccount(ctx, null, user.id, (tx) => promote(ctx, tx, null, user.id));

    const { publicUrl, port, firebase } = ctx.config;
    const origin = publicUrl ?? (await readSetting(ctx.db, 'address')) ?? `http://127.0.0.1:${port}`;
    const url = firebase ? `${origin}/login` : (await createSignInLink(ctx, null, user.id, origin)).url;
    return { email, url, isNew: known?.role !== role, isLink: !firebase };
  },

  async makeToken(ctx: Context, { email, name, scope }: { email: string; name: string; scope: TokenScope }) {
    const user = orNotFound(await findUserByEmail(ctx.db, email.trim()), `User ${email}`);
    return (await createApiToken(ctx, null, user.id, { name, scope })).token;
  },

  importFile: receiveFile,

  importScores: (ctx: Context, file: PlanOptions & { path: string; model: string }, progress: Progress) =>
    withTempDir(ctx.tempRoot, async (temp) => {
      const { data: model, error } = ModelName.safeParse(file.model, { error: problemPhrase });
      if (!model) throw Refusal.invalid(`--model: ${error?.issues[0]?.message}`);
      const { path } = await copyIn(temp, file.path, limits.scoreBytes);
      return importScoreFile(ctx, null, { ...file, path, model }, progress);
    }),

  removeScores: (ctx: Context, { model }: { model: string }) => removeScores(ctx, null, model.trim()),

  installModel,

  runModel: (ctx: Context, _options: object, progress: Progress) => runModel(ctx, progress),

  exportDataset(
    ctx: Context,
    { out, choice, zone }: { out: string; choice: object; zone: string },
    progress: Progress,
  ) {
    const request = { actor: null, choice: parseOptions(DatasetChoice, choice), zone: parseTimeZone(zone) };
    return saveDataset(ctx, out, request, progress);
  },

  ...deliveryOperations,

  ...releaseOperations,

  backUp: (ctx: Context, { path }: { path: string }, progress: Progress) => backUp(ctx, path, progress),

  verify: (ctx: Context, _options: object, progress: Progress) => verify(ctx, progress),
};

export type Operation = keyof typeof operations;

export type Run = <Name extends Operation>(
  name: Name,
  args: Parameters<(typeof operations)[Name]>[1],
  progress?: Progress,
) => Promise<Awaited<ReturnType<(typeof operations)[Name]>>>;

const noProgress: Progress = { report: () => undefined, signal: new AbortController().signal };

/** Runs operations in this process. */
export const runIn = (ctx: Context) =>
  ((name, args, progress = noProgress) => operations[name](ctx, args as never, progress)) as Run;
