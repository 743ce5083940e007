import { useMutation } from '@tanstack/react-query';
import { contributorPagePath } from '#contract/contributing';
import { lacksCopyOfLink, savedToken } from '../session.ts';
import { useWords } from '../words/index.ts';

/** Copies the personal link of whoever is signed in. Where the browser will not, it shows the link instead. */
export function CopyLinkButton({ label }: { label?: string }) {
  const { link: words } = useWords();
  const url = `${location.origin}${contributorPagePath}#token=${savedToken.useValue()}`;
  const onCopied = () => lacksCopyOfLink.set(null);
  const copy = useMutation({ mutationFn: () => navigator.clipboard.writeText(url), onSuccess: onCopied });
  return copy.isError ? (
    <input
      readOnly
      aria-label={words.title}
      value={url}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onCopy={onCopied}
    />
  ) : (
    <button className="secondary" onClick={() => copy.mutate()}>
      {copy.isSuccess ? words.copied : (label ?? words.copy)}
    </button>
  );
}
