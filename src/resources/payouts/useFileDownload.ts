import saveAs from 'file-saver';
import { useCommand } from '../../components/useCommand.ts';
import { useConsoleData } from '../../dataProvider/index.ts';

export function useFileDownload() {
  const { payoutFile } = useConsoleData();
  return useCommand((id: string) => payoutFile(id), {
    failure: 'payouts.files.failed',
    onDone: ({ blob, name }) => saveAs(blob, name),
  });
}
