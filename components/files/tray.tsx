import { FileText, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Problem } from '@/components/ui/problem';
import { isPhoto, showSize } from '@/lib/core/files/files';
import { FILE_LIMITS } from '@/lib/core/files/limits';
import { UploadStatus } from './upload-status';
import type { Tray } from './use-tray';

const LIMITS = `Photos, PDFs, calendar files and saved emails, up to ${FILE_LIMITS.megabytes} MB each.`;

/** `note` says who will get them. */
export function TrayView({ tray, note, onRetry }: { tray: Tray; note: string; onRetry: () => void }) {
  const { files, upload, leftOut, isOver, isBusy } = tray;
  return (
    <>
      {isOver && (
        <p className="rounded-2xl border-2 border-dashed border-lake bg-lake-soft p-5 text-center text-sm">
          Drop to attach. {LIMITS}
        </p>
      )}
      <Problem>{leftOut}</Problem>
      {files.length > 0 && (
        <div className="space-y-1.5">
          <ul aria-label="Files to send" className="flex max-h-32 flex-wrap gap-2 overflow-y-auto">
            {files.map((file) => (
              <li
                key={`${file.name} ${file.size} ${file.lastModified}`}
                className="flex max-w-full items-center gap-2 rounded-xl border border-line bg-card p-1 text-sm"
              >
                <Preview file={file} />
                <span className="min-w-0">
                  <bdi className="block max-w-40 truncate">{file.name}</bdi>
                  <span className="block text-xs text-muted">{showSize(file.size)}</span>
                </span>
                <Button
                  look="bare"
                  aria-label={`Remove ${file.name}`}
                  disabled={isBusy}
                  onClick={() => tray.remove(file)}
                  className="grid size-8 shrink-0 place-items-center rounded-full text-muted hover:bg-sand disabled:invisible"
                >
                  <X />
                </Button>
              </li>
            ))}
          </ul>
          <UploadStatus upload={upload} onRetry={onRetry} />
          {!isBusy && <p className="text-xs text-muted">{note}</p>}
        </div>
      )}
    </>
  );
}

function Preview({ file }: { file: File }) {
  const [source, setSource] = useState<string>();
  useEffect(() => {
    // An SVG's address could be opened as a page of this site.
    if (!isPhoto(file) || file.type.includes('svg')) return;
    const url = URL.createObjectURL(file);
    setSource(url);
    return () => URL.revokeObjectURL(url);
  }, [file]);
  return source ? (
    <img
      src={source}
      alt=""
      onError={() => setSource(undefined)}
      className="size-10 shrink-0 rounded-lg object-cover"
    />
  ) : (
    <span className="grid size-10 shrink-0 place-items-center rounded-lg bg-sand text-muted">
      <FileText />
    </span>
  );
}
