import { Button } from '@/components/ui/button';
import type { Tap } from '@/lib/agent/tap';
import type { AttachedFile } from '@/lib/core/files/events';
import type { Input } from '@/lib/core/views/inputs';
import { SentFile } from './sent-files';

/** The files of an answer. Each of several can be taken out by itself. */
export function HeldFiles({
  input,
  files,
  onTap,
}: {
  input: Input;
  files: AttachedFile[];
  onTap: (tap: Tap) => void;
}) {
  return (
    <div className="space-y-1.5">
      <ul aria-label={input.label} className="flex flex-wrap gap-3">
        {files.map((file) => (
          <li key={file.id} className="flex max-w-full flex-col items-start">
            <SentFile file={file} />
            {input.files?.isSeveral && (
              <Button
                look="link"
                aria-label={`Take out ${file.name}`}
                onClick={() => onTap({ type: 'answer', field: input.field, text: file.id, mode: 'remove' })}
              >
                Take out
              </Button>
            )}
          </li>
        ))}
      </ul>
      <p className="text-xs text-muted">A file that is taken out of this answer stays in the chat.</p>
    </div>
  );
}
