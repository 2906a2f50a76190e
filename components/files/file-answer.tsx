import { useQueryClient } from '@tanstack/react-query';
import { Camera, Paperclip } from 'lucide-react';
import { use, useState } from 'react';
import { IsStaff } from '@/components/panels/provenance';
import { Button } from '@/components/ui/button';
import { ConversationPath } from '@/components/ui/conversation-path';
import { Problem } from '@/components/ui/problem';
import type { Tap } from '@/lib/agent/tap';
import { isPhoto } from '@/lib/core/files/files';
import { checkSizes } from '@/lib/core/files/limits';
import type { Input } from '@/lib/core/views/inputs';
import { PickFiles } from './pick-files';
import { UploadStatus } from './upload-status';
import { useUpload } from './use-upload';

/** Answers a file field, with new files or with one that has been sent. New ones go as a message, so staff can only choose. */
export function FileAnswer({
  input: { field, choices, files },
  onTap,
}: {
  input: Input;
  onTap: (tap: Tap) => void;
}) {
  const path = use(ConversationPath);
  const client = useQueryClient();
  const upload = useUpload({
    url: `${path}/files`,
    parts: { field },
    onSent: () => client.invalidateQueries({ queryKey: [path] }),
  });
  const [picked, setPicked] = useState<File[]>([]);
  const problem = checkSizes(picked)?.message;
  const { types, isSeveral, limits } = files ?? {};
  const takesPhotos = types?.some((type) => isPhoto({ type })) ?? true;
  const noun = types?.every((type) => isPhoto({ type })) ? 'photo' : 'file';

  function send(chosen: File[]) {
    setPicked(chosen);
    upload.clearProblem();
    if (!checkSizes(chosen)) void upload.send('', chosen);
  }
  const picking = { onPick: send, disabled: upload.progress !== undefined };

  return (
    <div className="w-full space-y-1.5">
      <div className="flex flex-wrap gap-2">
        {!use(IsStaff) && (
          <>
            <PickFiles {...picking} look="solid" accept={types?.join()} multiple={isSeveral}>
              <Paperclip /> {isSeveral ? `Attach ${noun}s` : `Attach a ${noun}`}
            </PickFiles>
            {takesPhotos && (
              <PickFiles {...picking} isCamera>
                <Camera /> Take a photo
              </PickFiles>
            )}
          </>
        )}
        {choices.map(({ value, label }) => (
          <Button
            key={value}
            onClick={() => onTap({ type: 'answer', field, text: value, mode: isSeveral ? 'add' : undefined })}
          >
            Use <bdi className="max-w-48 truncate">{label}</bdi>
          </Button>
        ))}
      </div>
      <Problem>{problem}</Problem>
      <UploadStatus upload={upload} onRetry={() => send(picked)} />
      <p className="text-xs text-muted">{limits}</p>
    </div>
  );
}
