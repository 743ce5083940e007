import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { PublicCard } from '../../components/PublicCard.tsx';
import { useBackend } from '../../dataProvider/index.ts';
import { type MessageKey, useT } from '../../i18n/index.ts';

function Notice({
  title,
  text,
  action,
  to,
}: {
  title: MessageKey;
  text: MessageKey;
  action: MessageKey;
  to: string;
}) {
  const t = useT();
  const { productName } = useBackend();
  return (
    <PublicCard title={t(title, { product: productName })} text={t(text)}>
      <Button component={Link} to={to} variant="contained" size="large">
        {t(action)}
      </Button>
    </PublicCard>
  );
}

export const Welcome = () => (
  <Notice title="auth.welcome.title" text="auth.tagline" action="auth.welcome.action" to="/login" />
);

export const SignUp = () => (
  <Notice title="auth.signUp.title" text="auth.signUp.text" action="auth.backToLogin" to="/login" />
);

export const Unauthorized = () => (
  <Notice
    title="auth.unauthorized.title"
    text="auth.unauthorized.text"
    action="auth.unauthorized.action"
    to="/"
  />
);
