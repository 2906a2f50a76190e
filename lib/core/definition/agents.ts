import type { z } from 'zod';

export interface ConversationInfo<Answers> {
  conversationId: string;
  answers: Answers;
  /** In the workflow's time zone. */
  today: string;
}

/** A sentence or two for the model, read before every call. The built-in model says it where it bears on a question. */
export type ContextDefinition<Answers> = (
  info: ConversationInfo<Answers>,
) => string | undefined | Promise<string | undefined>;

/** For hosted models. It runs without permission and may run twice, so it suits a look-up. Use an action for the rest. */
export interface ToolDefinition<Answers> {
  description: string;
  input: z.ZodObject;
  /** Keeps it out of voice calls. */
  textOnly?: boolean;
  run: (input: Record<string, unknown>, info: ConversationInfo<Answers>) => unknown;
}

/** An agent with an inbox of its own. The concierge posts to it, carries on, and tells the answer when it comes. */
export interface AgentDefinition<Answers> {
  /** It follows "our": "Day planner". */
  title: string;
  /** What to ask of it, for the concierge. */
  description: string;
  instructions: string;
  tools?: Record<string, ToolDefinition<Answers>>;
  /** Words by which a traveler asks for it. */
  cues?: readonly string[];
  /** Its answer where there is no hosted model, or that is down. `notes` are what is pinned. */
  builtin: (request: ConversationInfo<Answers> & { text: string; notes: string[] }) => string;
}
