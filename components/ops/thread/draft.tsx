import { Lock, Paperclip, SendHorizontal } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useEffect, useRef } from 'react';
import { PickFiles } from '@/components/files/pick-files';
import { TrayView } from '@/components/files/tray';
import { useTray } from '@/components/files/use-tray';
import type { Send } from '@/components/ops/desk-context';
import { conversationPath } from '@/components/ops/page-parts';
import { Button } from '@/components/ui/button';
import { sendOnCtrlEnter, sendOnEnter } from '@/components/ui/enter-key';
import { BOX, Form } from '@/components/ui/form';
import { usePeople } from '@/components/ui/people';
import { ok, refused } from '@/lib/core/base/refusal';

/** These outlast a move to another tab or task. Signing out loads the page afresh, which ends them. */
const drafts = new Map<string, string>();

interface Props {
  conversationId: string;
  type: 'say' | 'add-note';
  hidden: boolean;
  send: Send;
}

export function Draft({ conversationId, type, hidden, send }: Props) {
  const { traveler } = usePeople();
  const box = useRef<HTMLTextAreaElement>(null);
  const key = `${conversationId} ${type}`;
  const isNote = type === 'add-note';
  const restore = () => {
    if (box.current) box.current.value ||= drafts.get(key) ?? '';
  };
  useEffect(restore);
  const router = useRouter();
  const tray = useTray(
    { url: `${conversationPath(conversationId)}/files`, onSent: router.refresh },
    !isNote && !hidden,
  );
  const submit = () => box.current?.form?.requestSubmit();

  async function sendAndKeepTheRest(text: string) {
    drafts.set(key, text);
    // The tray says itself what went wrong.
    const result =
      tray.files.length > 0
        ? (await tray.send(text))
          ? ok(undefined)
          : refused('not-possible', '')
        : await send({ type, text });
    const now = drafts.get(key) ?? '';
    if (result.ok && now.startsWith(text)) drafts.set(key, now.slice(text.length).trimStart());
    return result;
  }

  return (
    <Form
      action={() => sendAndKeepTheRest(box.current?.value ?? '')}
      onDone={restore}
      draftKey={type}
      hidden={hidden}
      className="space-y-1.5"
    >
      <TrayView
        tray={tray}
        note={`The ${traveler} can open these. Photos lose their location.`}
        onRetry={submit}
      />
      <div className="flex items-end gap-2">
        <textarea
          ref={box}
          name="text"
          rows={1}
          dir="auto"
          required={tray.files.length === 0}
          onPaste={isNote ? undefined : tray.onPaste}
          onInput={({ currentTarget }) => drafts.set(key, currentTarget.value)}
          onKeyDown={isNote ? sendOnEnter : sendOnCtrlEnter}
          aria-label={isNote ? 'Note for staff' : `Message to the ${traveler}`}
          placeholder={isNote ? 'Only staff can read this' : `Write to the ${traveler}`}
          className={`${BOX} field-sizing-content max-h-40 min-w-0 flex-1 resize-none ${isNote ? 'bg-amber-soft!' : ''}`}
        />
        {!isNote && (
          <PickFiles
            look="tool"
            aria-label="Attach files"
            title="Attach files"
            onPick={tray.add}
            className="min-h-9!"
          >
            <Paperclip />
          </PickFiles>
        )}
        <Button type="submit" look="tool" className="min-h-9!">
          {isNote ? <Lock /> : <SendHorizontal />} {isNote ? 'Save' : 'Send'}
        </Button>
      </div>
    </Form>
  );
}
