import { useEffect, useRef, useState } from 'react';
import { limits } from '#contract/constants';
import { useCommand } from '../../components/useCommand.ts';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useErrorText, useT } from '../../i18n/index.ts';
import { folderOf, isWorthSending, type PickedFile } from './pickedFiles.ts';

export interface Upload extends PickedFile {
  state: 'waiting' | 'sending' | 'added' | 'known' | 'failed';
  cause?: string;
}

export const maxMegabytes = limits.audioBytes / 1024 / 1024;
const atOnce = 3;

export const isUnfinished = ({ state }: Upload) => state === 'waiting' || state === 'sending';
export const isUnsent = ({ state }: Upload) => state === 'waiting' || state === 'failed';

/** The files picked for upload and what became of each. */
export function useUploads() {
  const t = useT();
  const errorText = useErrorText();
  const dataProvider = useConsoleData();
  const [uploads, setUploads] = useState<Upload[]>([]);
  const [ignored, setIgnored] = useState(0);
  const [running, setRunning] = useState(false);
  const queue = useRef<Upload[]>([]);
  const stop = () => void (queue.current = []);

  useEffect(() => {
    if (!running) return;
    const warn = (event: Event) => event.preventDefault();
    window.addEventListener('beforeunload', warn);
    return () => window.removeEventListener('beforeunload', warn);
  }, [running]);
  useEffect(() => () => void (queue.current = []), []);

  const mark = ({ file }: Upload, state: Upload['state'], cause?: string) =>
    setUploads((all) => all.map((upload) => (upload.file === file ? { ...upload, state, cause } : upload)));

  async function send(upload: Upload, categoryId: string | undefined) {
    if (upload.file.size > limits.audioBytes)
      return mark(upload, 'failed', t('upload.tooLarge', { megabytes: maxMegabytes }));
    mark(upload, 'sending');
    try {
      const category = categoryId
        ? { category: categoryId }
        : { category: folderOf(upload) ?? '', create_category: true };
      const { added } = await dataProvider.upload(upload.file, { ...category, source_path: upload.path });
      mark(upload, added ? 'added' : 'known');
    } catch (error) {
      mark(upload, 'failed', errorText(error, 'upload.failed'));
    }
  }

  /** Sends what is waiting or has failed. Without a category, each file's folder names its own. */
  async function sendAll(categoryId: string | undefined) {
    queue.current = uploads.filter(isUnsent);
    setRunning(true);
    await Promise.all(
      Array.from({ length: atOnce }, async () => {
        for (let next; (next = queue.current.shift());) await send(next, categoryId);
      }),
    );
    setRunning(false);
  }
  const { mutate, isPending } = useCommand(sendAll, { failure: 'upload.failed' });

  return {
    uploads,
    ignored,
    running,
    stop,
    async add(picked: PickedFile[]) {
      const isWanted = await Promise.all(picked.map(isWorthSending));
      const wanted = picked.filter((_, i) => isWanted[i]).sort((a, b) => a.path.localeCompare(b.path));
      setIgnored((count) => count + picked.length - wanted.length);
      setUploads((all) => [...all, ...wanted.map((file): Upload => ({ ...file, state: 'waiting' }))]);
    },
    clear() {
      setUploads([]);
      setIgnored(0);
    },
    start: mutate,
    /** This lasts a little longer than `running`, until the lists have been refreshed. */
    busy: isPending,
  };
}
