import { createContext, use, useRef } from 'react';
import { useKept } from '@/components/ui/use-kept';
import type { TapRequest } from '@/lib/agent/tap';
import type { Result } from '@/lib/core/base/refusal';
import type { DeskCommand } from '@/lib/desk/commands';
import type { AnswerToDraft } from '@/lib/desk/guide/answers';
import type { Member } from '@/lib/server/sessions/members';

type Answer = Promise<Result<unknown>>;

export interface DeskActions {
  runCommand(input: { conversationId: string; id: string; command: DeskCommand }): Answer;
  runTap(input: TapRequest & { conversationId: string }): Answer;
  revealAnswer(input: { conversationId: string; field: string }): Promise<Result<string>>;
  draftForGuide(input: AnswerToDraft): Answer;
}

export const DeskContext = createContext<(DeskActions & { member: Member }) | undefined>(undefined);

export function useDesk() {
  const desk = use(DeskContext);
  if (!desk) throw new Error('The desk’s components have to be inside its shell.');
  return desk;
}

/** `crypto.randomUUID` is missing from pages on plain HTTP. */
export const newId = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

export type Send = (command: DeskCommand) => Answer;

/** A command that is sent again after a lost connection, or a reload, keeps its id, and so runs once. A page has one of these. */
export function useSend(conversationId: string): Send {
  const { runCommand } = useDesk();
  const unanswered = useRef(new Map<string, string>()).current;
  useKept(
    'unanswered',
    () => [...unanswered],
    (kept) => {
      for (const [same, id] of kept) unanswered.set(same, id);
    },
  );
  return async (command) => {
    const same = JSON.stringify([conversationId, command]);
    const id = unanswered.get(same) ?? newId();
    unanswered.set(same, id);
    const result = await runCommand({ conversationId, id, command });
    unanswered.delete(same);
    return result;
  };
}
