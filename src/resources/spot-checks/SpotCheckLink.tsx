import type { SubmissionDetail } from '#contract/api/submissions';
import { TextLink } from '../../components/TextLink.tsx';
import { useT } from '../../i18n/index.ts';

export const spotCheckPath = (id: string | number) => `/admin/spot-checks/${id}`;

/** Leads from a recording to the spot check whose lot it is in. */
export function SpotCheckLink({ id, held }: NonNullable<SubmissionDetail['spot_check']>) {
  const t = useT();
  return (
    <TextLink to={spotCheckPath(id)}>
      {t(held ? 'spotChecks.link.held' : 'spotChecks.link.member', { id: id.slice(0, 8) })}
    </TextLink>
  );
}
