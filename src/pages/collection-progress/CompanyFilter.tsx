import { Box } from '@mui/material';
import { Form } from 'react-admin';
import { SelectFilterInput } from '../../components/inputs/index.ts';
import { useApiQuery } from '../../dataProvider/index.ts';

interface Props {
  value: string | undefined;
  onChange: (id: string) => void;
}

/** The choices come from the report's own call, since reviewers and other backends have no companies resource. */
export function CompanyFilter({ value = '', onChange }: Props) {
  const { data, isError, refetch } = useApiQuery('GET /analytics/admin/affiliate_companies');
  return (
    <Box
      onFocus={() => isError && void refetch()}
      sx={{ width: { xs: '100%', sm: 240 }, '& .MuiFormControl-root': { m: 0, width: '100%' } }}
    >
      <Form defaultValues={{ company: value }} noValidate>
        <SelectFilterInput
          source="company"
          label="progress.company"
          emptyText="progress.allCompanies"
          choices={data?.data ?? []}
          optionText={({ name }) => name}
          error={isError}
          hint={isError && 'progress.failed'}
          onChange={(event) => onChange(event.target.value)}
        />
      </Form>
    </Box>
  );
}
