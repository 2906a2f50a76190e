import { FileText } from 'lucide-react';
import { DownloadLink } from '@/components/ui/download-link';
import type { Excerpt } from '@/lib/core/files/events';
import { useFilePath } from './sent-files';

/** The file, the page and the words that a value came from. Without words, it was checked against that page. */
export function ExcerptView({ excerpt: { fileId, name, page, quote, isSeen } }: { excerpt: Excerpt }) {
  return (
    <div className="space-y-0.5 text-xs text-muted">
      {quote && (
        <blockquote dir="auto" className="text-sm text-ink">
          “{quote}”
        </blockquote>
      )}
      <p className="flex flex-wrap items-center gap-x-1">
        <FileText className="size-3.5!" />
        {quote ? 'From' : 'Checked against'}
        <DownloadLink
          href={useFilePath(fileId)}
          name={name}
          className="min-w-0 truncate py-1 text-lake underline"
        >
          {name}
        </DownloadLink>
        on page {page}
        {isSeen && ', as a model read the picture'}
      </p>
    </div>
  );
}
