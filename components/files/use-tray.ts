import { type ClipboardEvent, useEffect, useEffectEvent, useState } from 'react';
import { checkSizes } from '@/lib/core/files/limits';
import { type Destination, useUpload } from './use-upload';

export type Tray = ReturnType<typeof useTray>;

const isSame = (a: File, b: File) =>
  a.name === b.name && a.size === b.size && a.lastModified === b.lastModified;

/** The files that wait beside a message being typed. While it is `isOpen`, they can be dropped anywhere on the page. */
export function useTray(destination: Destination, isOpen = true) {
  const upload = useUpload(destination);
  const [files, setFiles] = useState<readonly File[]>([]);
  const [leftOut, setLeftOut] = useState<string>();
  const [isOver, setIsOver] = useState(false);
  const isBusy = upload.progress !== undefined;

  function change(to: readonly File[], problem?: string) {
    setFiles(to);
    setLeftOut(problem);
    upload.clearProblem();
  }

  /** One that would break a limit is left out at once, and the others stay. */
  function add(more: Iterable<File>) {
    if (isBusy) return setLeftOut('Please wait until these have been sent.');
    const kept = [...files];
    const problems = new Set<string>();
    for (const file of more) {
      const refusal = checkSizes([...kept, file]);
      if (kept.some((other) => isSame(file, other))) continue;
      if (refusal) problems.add(refusal.message);
      else kept.push(file);
    }
    change(kept, [...problems].join(' ') || undefined);
  }

  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setIsOver(event.type === 'dragover');
    if (event.type === 'drop') add(event.dataTransfer.files);
  });
  useEffect(() => {
    if (!isOpen) return;
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, onDrag, { signal: listening.signal });
    return () => listening.abort();
  }, [isOpen]);

  return {
    files,
    upload,
    leftOut,
    isOver,
    isBusy,
    add,
    remove: (file: File) => change(files.filter((other) => other !== file)),
    /** Words copied from a word processor come with a picture of themselves, which nobody means to attach. */
    onPaste(event: ClipboardEvent) {
      const { files: pasted, types } = event.clipboardData;
      if (pasted.length === 0 || (types.includes('text/plain') && types.includes('text/html'))) return;
      event.preventDefault();
      add(pasted);
    },
    async send(text: string): Promise<boolean> {
      setLeftOut(undefined);
      const isSent = await upload.send(text, files);
      if (isSent) change([]);
      return isSent;
    },
  };
}
