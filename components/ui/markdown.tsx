import { BookOpen } from 'lucide-react';
import ReactMarkdown, { type Components } from 'react-markdown';

const HEADINGS = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6'];
/** Of any other element only the text is shown, and an image has none. HTML is shown as it was typed. */
const ALLOWED = ['p', 'strong', 'em', 'ol', 'ul', 'li', 'br', 'code', 'a', ...HEADINGS];
const COMPONENTS: Components = { ...Object.fromEntries(HEADINGS.map((name) => [name, 'p'])), a: GuideLink };

/** A model's words can load no image and link nowhere but to the guide. */
export function Markdown({ children }: { children: string }) {
  return (
    <div className="space-y-3 leading-relaxed [&_ol]:list-decimal [&_ol]:pl-6 [&_strong]:font-semibold [&_ul]:list-disc [&_ul]:pl-5">
      <ReactMarkdown allowedElements={ALLOWED} unwrapDisallowed components={COMPONENTS}>
        {children}
      </ReactMarkdown>
    </div>
  );
}

function GuideLink({ href = '', children }: React.ComponentProps<'a'>) {
  if (!/^\/guide\/[\w%-]+\/[\w%-]+(?:#[\w%-]+)?$/.test(href)) return children;
  return (
    <a
      href={href}
      target="_blank"
      rel="noopener"
      className="inline-flex items-center gap-1 rounded-full bg-lake-soft px-2 py-0.5 align-middle text-xs font-medium text-lake hover:underline"
    >
      <BookOpen className="size-3.5!" />
      Guide: {children}
    </a>
  );
}
