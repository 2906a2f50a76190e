/** What was written on the welcome page while a conversation's own page was on its way. */
interface Handover {
  messages: string[];
  draft: string;
}

// In memory, as a sensitive workflow's words may not be stored, and the page is never reloaded on the way.
const handovers = new Map<string, Handover>();

export function handoverTo(conversationId: string): Handover {
  const handover = handovers.get(conversationId) ?? { messages: [], draft: '' };
  handovers.set(conversationId, handover);
  return handover;
}

export function takeDraft(conversationId: string): string {
  const handover = handoverTo(conversationId);
  const { draft } = handover;
  handover.draft = '';
  return draft;
}
