import { BarList } from '../../components/charts/index.tsx';
import { Panel } from '../../components/Panel.tsx';
import { Report } from '../../components/Report.tsx';
import { useApiQuery } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { useDrillDown } from '../../resources/submissions/index.ts';

export function Devices() {
  const t = useT();
  const format = useFormat();
  const { recordings } = useDrillDown();
  return (
    <Panel title={t('progress.devices')}>
      <Report query={useApiQuery('GET /analytics/admin/device_distribution')} failure="progress.failed">
        {({ data }) =>
          data.length > 0 && (
            <BarList
              bars={data.map(({ name, count, percent }) => ({
                label: name || t('progress.unknownDevice'),
                text: format.percent(percent, 1) + (count ? ` (${format.number(count)})` : ''),
                percent,
                to: recordings({ device: name }),
              }))}
            />
          )
        }
      </Report>
    </Panel>
  );
}
