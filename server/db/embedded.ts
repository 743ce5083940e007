import fs from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { drizzle } from 'drizzle-orm/pglite';
import { messageOf, Refusal } from '../errors.ts';
import { cannotSyncFolder, draftPath } from '../files/dataFolder.ts';
import type { Database } from './db.ts';

/** A folder written by one minor version of PGlite does not open in the next. */
const ENGINE = 'pglite 0.6';
const ENGINE_FILE = 'EARSHOT_ENGINE';

interface EmscriptenNodeFs {
  NODEFS: {
    stream_ops: { fsync?: (stream: { nfd?: number }) => number };
    /** Turns Node's errors into the error numbers that PostgreSQL expects. */
    tryFSOperation(operation: () => void): void;
  };
}

/** PGlite's own file system drops every fsync, so a power cut could lose a commit that was acknowledged. */
class SyncingFs extends NodeFS {
  /** PostgreSQL stops when a sync fails, and PGlite's error does not say why. */
  failure: unknown;

  private syncDescriptor(fd: number) {
    try {
      fs.fsyncSync(fd);
    } catch (error) {
      if (cannotSyncFolder(error) && fs.fstatSync(fd).isDirectory()) return;
      this.failure = error;
      throw error;
    }
  }

  override async init(...args: Parameters<NodeFS['init']>) {
    const { emscriptenOpts } = await super.init(...args);
    const addFsync = (module: unknown) => {
      const { NODEFS } = module as EmscriptenNodeFs;
      NODEFS.stream_ops.fsync = ({ nfd }) => {
        if (nfd !== undefined) NODEFS.tryFSOperation(() => this.syncDescriptor(nfd));
        return 0;
      };
    };
    return { emscriptenOpts: { ...emscriptenOpts, preRun: [addFsync, ...(emscriptenOpts.preRun ?? [])] } };
  }
}

const settings = [
  'fsync=on',
  'wal_sync_method=fsync',
  'timezone=UTC',
  'random_page_cost=1.1',
  // Everyone waits while a table is analyzed, so its sample is a fifth of the usual size.
  'default_statistics_target=20',
  // They also wait while new file names are merged into the search index, so few are left to merge at once.
  'gin_pending_list_limit=256kB',
];

function start(folder: string) {
  const files = new SyncingFs(folder);
  return PGlite.create({
    fs: files,
    extensions: { pg_trgm },
    startParams: [
      ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
      ...settings.flatMap((setting) => ['-c', setting]),
    ],
  }).catch((error: unknown) => {
    if (!files.failure) throw error;
    throw Refusal.unavailable(`The database cannot write safely to ${folder}: ${messageOf(files.failure)}`);
  });
}

/** The database is made under another name and then renamed, so that Ctrl-C cannot leave half of one. */
async function create(folder: string) {
  const draft = draftPath(folder);
  fs.rmSync(draft, { recursive: true, force: true });
  await (await start(draft)).close();
  fs.writeFileSync(join(draft, ENGINE_FILE), ENGINE);
  for (const name of fs.readdirSync(draft, { recursive: true, encoding: 'utf8' })) {
    if (!fs.statSync(join(draft, name)).isFile()) continue;
    const fd = fs.openSync(join(draft, name), 'r+');
    fs.fsyncSync(fd);
    fs.closeSync(fd);
  }
  fs.renameSync(draft, folder);
}

/** The caller holds the folder's lock: two processes on one folder silently lose data. */
export async function openEmbedded(folder: string): Promise<Database> {
  if (!fs.existsSync(folder)) await create(folder);
  const marker = join(folder, ENGINE_FILE);
  const engine = fs.existsSync(marker) ? fs.readFileSync(marker, 'utf8') : 'another program';
  if (engine !== ENGINE)
    throw Refusal.conflict(`${folder} was written by ${engine}, and this Earshot runs ${ENGINE}.`);
  const client = await start(folder);
  return {
    db: drizzle({ client }),
    embedded: true,
    // A script that fails after its own BEGIN would otherwise leave the one connection in a dead transaction.
    executeSql: async (text, values) =>
      values?.length
        ? client.query(text, values)
        : ((await client.transaction((tx) => tx.exec(text))).at(-1) ?? { rows: [] }),
    // A transaction here stops every other query. So it lasts only while the folder is copied, and the copy is read.
    async snapshot(copy, read) {
      await client.exec('checkpoint');
      await client.transaction(() =>
        fs.promises.cp(folder, copy, { recursive: true, mode: fs.constants.COPYFILE_FICLONE }),
      );
      const snapshot = await start(copy);
      return drizzle({ client: snapshot })
        .transaction(read)
        .finally(() => snapshot.close());
    },
    close: () => client.close(),
  };
}
