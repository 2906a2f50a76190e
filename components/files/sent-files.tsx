import { Download, FileText } from 'lucide-react';
import { use } from 'react';
import { Button, buttonClasses } from '@/components/ui/button';
import { ConversationPath } from '@/components/ui/conversation-path';
import { DownloadLink } from '@/components/ui/download-link';
import { Modal } from '@/components/ui/modal';
import { capitalise } from '@/lib/core/base/prose';
import type { AttachedFile } from '@/lib/core/files/events';
import { FILE_TYPES, hasPicture, isPhoto, showSize } from '@/lib/core/files/files';
import { FilePicture } from './file-picture';

const SMALL = 'size-12 shrink-0 rounded-lg border border-line';

export const useFilePath = (id: string) => `${use(ConversationPath)}/files/${id}`;

export function SentFiles({
  files,
  className = '',
}: {
  files?: readonly AttachedFile[];
  className?: string;
}) {
  if (!files?.length) return null;
  return (
    <ul aria-label="Files" className={`flex flex-wrap gap-2 ${className}`}>
      {files.map((file) => (
        <li key={file.id} className="max-w-full">
          <SentFile file={file} />
        </li>
      ))}
    </ul>
  );
}

/** A photo opens larger, and anything else is downloaded. */
export function SentFile({ file }: { file: AttachedFile }) {
  const path = useFilePath(file.id);
  const about = `${capitalise(FILE_TYPES[file.type] ?? 'file')}, ${showSize(file.size)}`;
  const thumbnail = `${path}?as=thumbnail`;
  if (isPhoto(file))
    return (
      <Modal
        width="wide"
        title={file.name}
        description={about}
        trigger={
          <Button look="bare" aria-label={file.name} title={file.name} className="block rounded-xl">
            <FilePicture
              path={thumbnail}
              alt=""
              className="size-24 rounded-xl border border-line object-cover"
            />
          </Button>
        }
      >
        {() => (
          <div className="space-y-3">
            <FilePicture path={path} alt={file.name} className="mx-auto max-h-[56dvh] rounded-lg" />
            <DownloadLink href={path} name={file.name} className={buttonClasses('chip')}>
              <Download /> Download
            </DownloadLink>
          </div>
        )}
      </Modal>
    );
  return (
    <DownloadLink
      href={path}
      name={file.name}
      className="flex max-w-full items-center gap-2.5 rounded-xl border border-line bg-card p-1.5 pr-3.5 text-left text-sm font-normal hover:border-lake"
    >
      {hasPicture(file) ? (
        <FilePicture path={thumbnail} alt="" className={`${SMALL} object-cover object-top`} />
      ) : (
        <span className={`${SMALL} grid place-items-center bg-sand text-muted`}>
          <FileText />
        </span>
      )}
      <span className="min-w-0">
        <bdi className="block max-w-56 truncate font-medium">{file.name}</bdi>
        <span className="block text-xs text-muted">{about}</span>
      </span>
    </DownloadLink>
  );
}
