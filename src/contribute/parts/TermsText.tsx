import type { Terms } from '#contract/api/terms';
import { useWords } from '../words/index.ts';
import { Markdown } from './Markdown.tsx';

/** The terms are always shown with the licence that they name. */
export function TermsText({ terms }: { terms: Pick<Terms, 'text' | 'license'> }) {
  const words = useWords();
  return (
    <>
      <Markdown text={terms.text} />
      <p className="hint">{words.terms.license(terms.license)}</p>
    </>
  );
}
