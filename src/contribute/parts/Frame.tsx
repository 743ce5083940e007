import { type ReactNode, useEffect } from 'react';
import { ApiError, isLastingRefusal } from '../api.ts';
import { chosenLanguage, useWords } from '../words/index.ts';
import { Notice } from './Notice.tsx';

const logo = '/logo.svg';

export function Frame({
  productName = '',
  tabs,
  children,
}: {
  productName?: string;
  tabs?: ReactNode;
  children: ReactNode;
}) {
  const { language, other, title } = useWords();
  useEffect(() => {
    document.documentElement.lang = language;
    document.title = [title, productName].filter(Boolean).join(' · ');
  }, [language, title, productName]);
  return (
    <>
      <header>
        <img src={logo} alt="" width={28} height={28} />
        <strong>{productName}</strong>
        <button className="quiet" lang={other.language} onClick={() => chosenLanguage.set(other.language)}>
          {other.name}
        </button>
      </header>
      <main>{children}</main>
      {tabs}
    </>
  );
}

export const Loading = () => (
  <p className="loading" role="status">
    {useWords().loading}
  </p>
);

/** Says why a call failed. It offers to try again, unless that could not help. */
export function Failure({ error, onRetry }: { error: Error | null; onRetry?: () => unknown }) {
  const words = useWords();
  if (!error) return null;
  const mayPass = error instanceof ApiError && !isLastingRefusal(error);
  return (
    <Notice tone="error">
      <p>{words.explain(error)}</p>
      {onRetry && mayPass && (
        <button className="secondary" onClick={() => onRetry()}>
          {words.retry}
        </button>
      )}
    </Notice>
  );
}

/** The whole page, while it waits to learn who is here or after that has failed. */
export function Opening({
  error,
  onRetry,
  children,
}: Parameters<typeof Failure>[0] & { children?: ReactNode }) {
  const { title } = useWords();
  return (
    <Frame>
      {error ? <h1>{title}</h1> : <Loading />}
      <Failure error={error} onRetry={onRetry} />
      {children}
    </Frame>
  );
}
