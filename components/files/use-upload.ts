import { generateId } from 'ai';
import { useRef, useState } from 'react';
import type { Refusal, Result } from '@/lib/core/base/refusal';
import { upload } from './upload';

/** Where a page's messages with files go. */
export interface Destination {
  url: string;
  /** Further parts of the form. */
  parts?: Record<string, string>;
  /** Gets what the server answered. The upload is over once this has resolved. */
  onSent: (value: unknown) => unknown;
}

export interface Upload {
  /** Says whether they were sent. */
  send(text: string, files: readonly File[]): Promise<boolean>;
  /** From 0 to 1, while they are on their way. */
  progress?: number;
  cancel(): void;
  problem?: Refusal;
  clearProblem(): void;
}

export function useUpload({ url, parts, onSent }: Destination): Upload {
  const [progress, setProgress] = useState<number>();
  const [problem, setProblem] = useState<Refusal>();
  const running = useRef<ReturnType<typeof upload>>(undefined);
  const tried = useRef<{ id: string; text: string; files: readonly File[] }>(undefined);

  async function send(text: string, files: readonly File[]) {
    if (running.current) return false;
    // The same message keeps its id, so that a retry of one that did arrive counts once.
    const isRetry = tried.current?.text === text && tried.current.files === files;
    const { id } = (isRetry && tried.current) || { id: generateId() };
    tried.current = { id, text, files };
    const form = new FormData();
    for (const [name, value] of Object.entries({ ...parts, id, text })) form.set(name, value);
    for (const file of files) form.append('file', file);

    setProblem(undefined);
    setProgress(0);
    running.current = upload(url, form, setProgress);
    const result: Result<unknown> = await running.current.done;
    if (result.ok) await onSent(result.value);
    else setProblem(result.refusal);
    running.current = undefined;
    setProgress(undefined);
    return result.ok;
  }

  return {
    send,
    progress,
    problem,
    cancel: () => running.current?.cancel(),
    clearProblem: () => setProblem(undefined),
  };
}
