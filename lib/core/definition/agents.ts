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

/** Keys that the schema lacks are `unknown`, and no error, as definitions may index their input by any string. */
type InputOf<Schema> = z.output<Schema> & Record<string, unknown>;

interface Call {
  /** One for each Allow, and the same when staff retry it. A look-up gets a new one with each call. */
  idempotencyKey: string;
  /** Aborts when the tool's time is up. */
  signal: AbortSignal;
}

/** For hosted models. */
interface Tool<Answers, Schema> {
  description: string;
  input: Schema & z.ZodObject;
  /** Keeps it out of voice calls. */
  textOnly?: boolean;
  /** A call only raises a card, and it runs once after Allow. Without this it runs at once and may run twice, which suits a look-up. */
  requiresPermission?: boolean;
  /** The card's heading: "Email your receipt". Its name in words by default. */
  title?: string;
  /** What the card calls each input. Its key in words by default. */
  labels?: NoInfer<{ [Key in keyof z.output<Schema>]?: string }>;
  run: (input: NoInfer<InputOf<Schema>>, info: ConversationInfo<Answers> & Call) => unknown;
}

/** In `isOpen ? { a } : { b }`, names are inferred from one side, so the other may lack them or have its own. */
type OtherNames = Record<string, unknown>;

/** `Inputs` is inferred: each tool's schema, by its name. */
export type Tools<Answers, Inputs> = OtherNames & { [Name in keyof Inputs]?: Tool<Answers, Inputs[Name]> };

/** A tool without its inferred types. */
export interface ToolDefinition<Answers> extends Tool<Answers, z.ZodObject> {
  run: (input: Record<string, unknown>, info: ConversationInfo<Answers> & Partial<Call>) => unknown;
}

/** An agent with an inbox of its own. The concierge posts to it, carries on, and tells the answer when it comes. */
export interface AgentDefinition<Answers> {
  /** It follows "our": "Day planner". */
  title: string;
  /** What to ask of it, for the concierge. */
  description: string;
  instructions: string;
  tools?: Record<string, ToolDefinition<Answers> & { requiresPermission?: false }>;
  /** Words by which a traveler asks for it. */
  cues?: readonly string[];
  /** Its answer where there is no hosted model, or that is down. `notes` are what is pinned. */
  builtin: (request: ConversationInfo<Answers> & { text: string; notes: string[] }) => string;
}

/** `Inputs` is inferred: each tool's schema, by its agent and its name. */
export type Agents<Answers, Inputs> = OtherNames & {
  [Key in keyof Inputs]?: Omit<AgentDefinition<Answers>, 'tools'> & {
    tools?: OtherNames & {
      [Name in keyof Inputs[Key]]?: Tool<Answers, Inputs[Key][Name]> & { requiresPermission?: false };
    };
  };
};
