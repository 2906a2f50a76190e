import { Lock, SendHorizontal } from 'lucide-react';
import { useEffect, useRef } from 'react';
import type { Send } from '@/components/ops/desk-context';
import { Button } from '@/components/ui/button';
import { sendOnCtrlEnter, sendOnEnter } from '@/components/ui/enter-key';
import { BOX, Form } from '@/components/ui/form';
import { usePeople } from '@/components/ui/people';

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

  async function sendAndKeepTheRest(text: string) {
    drafts.set(key, text);
    const result = await send({ type, text });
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
      <div className="flex items-end gap-2">
        <textarea
          ref={box}
          name="text"
          rows={1}
          dir="auto"
          required
          onInput={({ currentTarget }) => drafts.set(key, currentTarget.value)}
          onKeyDown={isNote ? sendOnEnter : sendOnCtrlEnter}
          aria-label={isNote ? 'Note for staff' : `Message to the ${traveler}`}
          placeholder={isNote ? 'Only staff can read this' : `Write to the ${traveler}`}
          className={`${BOX} field-sizing-content max-h-40 min-w-0 flex-1 resize-none ${isNote ? 'bg-amber-soft!' : ''}`}
        />
        <Button type="submit" look="tool" className="min-h-9!">
          {isNote ? <Lock /> : <SendHorizontal />} {isNote ? 'Save' : 'Send'}
        </Button>
      </div>
    </Form>
  );
}
