// Loaded with --import, this makes Linux refuse what Windows refuses: flushing a folder or a file that is open only
// for reading, renaming over a file that is open, and renaming a folder that holds one.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import path from 'node:path';

const refusal = (syscall) =>
  Object.assign(new Error(`EPERM: operation not permitted, ${syscall}`), { code: 'EPERM', syscall });

function checkFlush(fd) {
  const [, flags] = /^flags:\s+(\d+)/m.exec(fs.readFileSync(`/proc/self/fdinfo/${fd}`, 'utf8'));
  if (!(parseInt(flags, 8) & (fs.constants.O_WRONLY | fs.constants.O_RDWR))) throw refusal('fsync');
}

function checkRename(from, to) {
  for (const fd of fs.readdirSync('/proc/self/fd')) {
    let open;
    try {
      open = fs.readlinkSync(`/proc/self/fd/${fd}`);
    } catch {
      // It was closed after it was listed.
      continue;
    }
    if (open === path.resolve(to) || open.startsWith(`${path.resolve(from)}/`)) throw refusal('rename');
  }
}

const { fsyncSync, renameSync } = fs;
const { rename } = fs.promises;
const handle = await fs.promises.open(process.execPath);
const FileHandle = Object.getPrototypeOf(handle);
const { sync } = FileHandle;
await handle.close();

fs.fsyncSync = (fd) => {
  checkFlush(fd);
  fsyncSync(fd);
};
FileHandle.sync = async function () {
  checkFlush(this.fd);
  await sync.call(this);
};
fs.renameSync = (from, to) => {
  checkRename(from, to);
  renameSync(from, to);
};
fs.promises.rename = async (from, to) => {
  checkRename(from, to);
  await rename(from, to);
};
syncBuiltinESMExports();
