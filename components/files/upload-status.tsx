import { Button } from '@/components/ui/button';
import { Problem } from '@/components/ui/problem';
import type { Upload } from './use-upload';

/** The same files would be refused again. */
const FINAL = ['too-large', 'invalid-request', 'invalid-value'];

/** Progress with a way to cancel, or what went wrong with a way to try again. */
export function UploadStatus({ upload, onRetry }: { upload: Upload; onRetry: () => void }) {
  const { progress, problem, cancel } = upload;
  if (problem)
    return (
      <div className="flex flex-wrap items-center gap-x-3">
        <Problem>{problem.message}</Problem>
        {!FINAL.includes(problem.code) && (
          <Button look="link" onClick={onRetry}>
            Retry
          </Button>
        )}
      </div>
    );
  if (progress === undefined) return null;
  // Once all of it has gone, nothing can call it back.
  const hasGone = progress === 1;
  return (
    <div className="flex min-h-8 w-full items-center gap-3 text-xs text-muted">
      <progress
        aria-label="Upload"
        value={progress}
        className="h-1.5 min-w-0 flex-1 overflow-hidden rounded-full bg-line [&::-moz-progress-bar]:bg-lake [&::-webkit-progress-bar]:bg-line [&::-webkit-progress-value]:bg-lake"
      />
      <span role="status">{hasGone ? 'Checking…' : 'Uploading…'}</span>
      {!hasGone && (
        <Button look="link" onClick={cancel}>
          Cancel
        </Button>
      )}
    </div>
  );
}
