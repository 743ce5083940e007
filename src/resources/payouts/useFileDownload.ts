import saveAs from 'file-saver';
import { useCommand } from '../../components/useCommand.ts';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useDecimal } from './DecimalSelect.tsx';

export function useFileDownload() {
  const { payoutFile } = useConsoleData();
  const [decimal] = useDecimal();
  return useCommand((id: string) => payoutFile(id, decimal), {
    failure: 'payouts.files.failed',
    refresh: false,
    onDone: ({ blob, name }) => saveAs(blob, name),
  });
}
