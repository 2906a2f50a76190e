import { ArrowUp, Camera, Mic, Paperclip, Square } from 'lucide-react';
import { type FormEvent, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { PickFiles } from '@/components/files/pick-files';
import { TrayView } from '@/components/files/tray';
import { useTray } from '@/components/files/use-tray';
import type { Destination } from '@/components/files/use-upload';
import { Button } from '@/components/ui/button';
import { sendOnEnter } from '@/components/ui/enter-key';
import { Problem } from '@/components/ui/problem';
import { checkMessage } from '@/lib/core/turns/message';

interface Props {
  placeholder: string;
  /** Where a half-typed message waits out a reload. Without it, the browser stores none. */
  draftKey?: string;
  /** What the box begins with. */
  takeDraft?: () => string;
  /** Is offered what is in the box as it goes, and says whether it took that. */
  onLeave?: (draft: string) => boolean;
  /** Says whether the message was taken. The box gets it back if not. */
  onSend: (text: string) => boolean | Promise<boolean>;
  /** Where a message with files goes, in place of `onSend`. */
  uploads: Destination;
  /** Says who gets the files. */
  filesNote: string;
  /** Given while there is a reply to stop. */
  onStop?: () => void;
  /** Given while a call can be started. */
  onCall?: () => void;
}

const ICON = 'h-10 w-8 px-0!';

export function Composer(props: Props) {
  const { placeholder, draftKey, onSend, uploads, filesNote, onStop, onCall } = props;
  // Uncontrolled, so that what was typed before the page came alive is kept.
  const box = useRef<HTMLTextAreaElement>(null);
  const [problem, setProblem] = useState<string>();
  const tray = useTray(uploads);

  function keep(draft: string) {
    if (!draftKey) return;
    if (draft) sessionStorage.setItem(draftKey, draft);
    else sessionStorage.removeItem(draftKey);
  }
  const arrive = useEffectEvent(() => {
    const draft = props.takeDraft?.() || (draftKey && sessionStorage.getItem(draftKey)) || '';
    keep(draft);
    return draft;
  });
  const leave = useEffectEvent((draft = '') => props.onLeave?.(draft) && keep(''));
  useLayoutEffect(() => {
    const field = box.current;
    return () => void leave(field?.value);
  }, []);

  useEffect(() => {
    if (box.current) box.current.value ||= arrive();
    // On a phone, focus would raise the keyboard over what there is to read.
    // In the widget, it would be taken from the host page.
    if (matchMedia('(pointer: fine)').matches && (window === parent || document.hasFocus()))
      box.current?.focus({ preventScroll: true });
  }, [draftKey]);

  // A call's buttons go with it, so the keyboard's place returns to the one that began it.
  const microphone = useRef<HTMLButtonElement>(null);
  const canCall = onCall !== undefined;
  const wasInCall = useRef(false);
  useEffect(() => {
    if (wasInCall.current && document.activeElement === document.body) microphone.current?.focus();
    wasInCall.current = !canCall;
  }, [canCall]);

  async function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const field = box.current;
    if (!field) return;
    const text = field.value.trim();
    const refusal = checkMessage(text, tray.files);
    setProblem(refusal?.message);
    field.focus();
    const hasFiles = tray.files.length > 0;
    if (refusal || (hasFiles && !(await tray.send(text)))) return;
    // The next message may be typed before this one is taken.
    field.value = '';
    if (!hasFiles && !(await onSend(text))) field.value = `${field.value}\n${text}`.trim();
    if (field.isConnected) keep(field.value);
  }

  function attach(files: File[]) {
    setProblem(undefined);
    tray.add(files);
    // Enter then sends them. On a phone, the keyboard would cover them.
    if (matchMedia('(pointer: fine)').matches) box.current?.focus();
  }

  function stop() {
    onStop?.();
    box.current?.focus();
  }

  return (
    // Until scripts load, this method keeps a press of the button from reloading the page.
    <form method="dialog" onSubmit={submit} className="space-y-2">
      <Problem>{problem}</Problem>
      <TrayView tray={tray} note={filesNote} onRetry={() => box.current?.form?.requestSubmit()} />
      <div className="flex items-end gap-2 rounded-[1.75rem] border border-edge/60 bg-card p-2 shadow-sm has-[textarea:focus]:border-lake has-[textarea:focus]:ring-1 has-[textarea:focus]:ring-lake">
        <div className="-mr-3.5 flex shrink-0">
          <PickFiles
            look="quiet"
            aria-label="Attach files"
            title="Attach files"
            onPick={attach}
            className={ICON}
          >
            <Paperclip className="size-5!" />
          </PickFiles>
          <PickFiles isCamera look="quiet" aria-label="Take a photo" onPick={attach} className={ICON}>
            <Camera className="size-5!" />
          </PickFiles>
        </div>
        <textarea
          ref={box}
          rows={1}
          dir="auto"
          aria-label="Message"
          aria-invalid={problem !== undefined}
          placeholder={placeholder}
          enterKeyHint="send"
          readOnly={tray.isBusy}
          onKeyDown={sendOnEnter}
          onPaste={tray.onPaste}
          onInput={({ currentTarget }) => {
            setProblem(undefined);
            keep(currentTarget.value);
          }}
          className="field-sizing-content max-h-40 min-w-0 flex-1 resize-none py-2 pl-3 outline-none placeholder:truncate placeholder:text-muted"
        />
        {onStop && (
          <Button onClick={stop} className="shrink-0">
            <Square className="size-3! fill-current" />
            Stop
          </Button>
        )}
        {onCall && (
          <Button
            ref={microphone}
            aria-label="Talk"
            title="Talk"
            onClick={onCall}
            className="size-10 shrink-0 px-0!"
          >
            <Mic className="size-5!" />
          </Button>
        )}
        <Button type="submit" look="solid" aria-label="Send" className="size-10 shrink-0 px-0!">
          <ArrowUp className="size-5!" />
        </Button>
      </div>
    </form>
  );
}
