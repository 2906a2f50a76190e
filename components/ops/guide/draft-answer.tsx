import { BookPlus, Check } from 'lucide-react';
import { useState } from 'react';
import { useDesk } from '@/components/ops/desk-context';
import type { AnswerToDraft } from '@/lib/desk/guide/answers';
import { ActionButton } from './action-button';

/** Beneath a colleague's answer in a transcript. */
export function DraftAnswer(answer: AnswerToDraft) {
  const { draftForGuide } = useDesk();
  const [isDrafted, setIsDrafted] = useState(false);
  async function draft() {
    const result = await draftForGuide(answer);
    setIsDrafted(result.ok);
    return result;
  }
  return (
    <div className="pl-10">
      {isDrafted ? (
        <p className="flex gap-1.5 text-muted">
          <Check className="mt-0.5" /> It is under Guide, in Drafts, for an admin to publish.
        </p>
      ) : (
        <ActionButton look="link" act={draft}>
          <BookPlus /> Draft a guide section from this
        </ActionButton>
      )}
    </div>
  );
}
