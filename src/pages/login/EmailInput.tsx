import { email, required, TextInput } from 'react-admin';

const validate = [required(), email('reviewers.add.invalid')];

export const EmailInput = () => (
  <TextInput
    source="email"
    type="email"
    autoComplete="username"
    label="auth.email"
    helperText={false}
    validate={validate}
  />
);
