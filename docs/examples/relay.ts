import { Webhook } from 'standardwebhooks';

interface Options {
  /** Throughline's address, with its THROUGHLINE_API_KEY and THROUGHLINE_EVENTS_SECRET. */
  url: string;
  key: string;
  secret: string;
  workflow: string;
  /** Your channel: SMS, WhatsApp or email. */
  send(to: string, text: string): Promise<void>;
}

type Choice = { label: string; text: string; details?: string[] };
type State = { question: { text: string; kind?: string; choices: Choice[] } | null };
type Approval = {
  id: string;
  card?: { title: string; rows: { label: string; shown: string }[] };
  warnings: { message: string }[];
};
type Hook = {
  type: string;
  data: {
    conversationId: string;
    traveler?: string;
    message?: { text: string; author?: string };
    receipt?: { verb: string; parts: string[] }[];
    approval?: Approval;
  };
};

/** Here "2" is an answer by itself, so the choices get no numbers. */
const NUMERIC = ['number', 'headcount', 'money', 'duration', 'date', 'time'];

/** Relays a channel that has only text. Everything that a traveler reads comes by webhook, so it comes in order. */
export function createRelay({ url, key, secret, workflow, send }: Options) {
  // Keep these in your own database, if they are to outlast a restart.
  const numbered = new Map<string, Choice[]>();
  const handled = new Set<string>();

  async function api<Answer>(path: string, body?: object): Promise<Answer & { error?: { message: string } }> {
    const response = await fetch(`${url}/api/v1/conversations${path}`, {
      method: body ? 'POST' : 'GET',
      headers: { authorization: `Bearer ${key}` },
      body: JSON.stringify(body),
    });
    // A refusal is for the traveler to read. Anything worse is for the channel to try again.
    if (!response.ok && ![400, 404, 409].includes(response.status)) throw new Error(await response.text());
    return response.json();
  }

  async function conversationOf(traveler: string): Promise<string> {
    type Listed = { conversations: { id: string; workflow: string; status: string }[] };
    const { conversations } = await api<Listed>(`?${new URLSearchParams({ traveler })}`);
    const open = conversations.find((each) => each.workflow === workflow && each.status === 'open');
    return (open ?? (await api<{ id: string }>('', { workflow, traveler }))).id;
  }

  function numberChoices(traveler: string, { question }: State): string[] {
    const choices = question && !NUMERIC.includes(question.kind ?? '') ? question.choices : [];
    numbered.set(traveler, choices);
    return choices.map(
      ({ label, details = [] }, index) => `${index + 1}. ${[label, ...details.slice(0, 1)].join(', ')}`,
    );
  }

  function wordApproval({ id, card, warnings }: Approval): string[] {
    // It has no card once it has been answered or withdrawn.
    if (!card) return [];
    const number = id.replace('approval-', '');
    return [
      `May we send this? ${card.title}`,
      ...card.rows.map(({ label, shown }) => `${label}: ${shown}`),
      ...warnings.map(({ message }) => message),
      `Reply ALLOW ${number} or REFUSE ${number}.`,
    ];
  }

  return {
    /** Call it for each message, one at a time for each sender. `id` is the channel's own. */
    async fromTraveler(traveler: string, id: string, text: string): Promise<void> {
      const path = `/${await conversationOf(traveler)}`;
      // The number ties the decision to the card that they read.
      const [, verb, number] = /^\s*(allow|refuse)\s*(\d+)\W*$/i.exec(text) ?? [];
      if (verb) {
        const granted = verb.toLowerCase() === 'allow';
        const { error } = await api(`${path}/approvals/approval-${number}`, { granted });
        return send(
          traveler,
          error?.message ?? (granted ? 'Allowed. It is not confirmed yet.' : 'Not sent.'),
        );
      }
      const chosen = numbered.get(traveler)?.[Number(/^\s*(\d+)\W*$/.exec(text)?.[1]) - 1];
      const { error } = await api(`${path}/messages`, { id, text: chosen?.text ?? text });
      if (error) await send(traveler, error.message);
    },

    /** Call it for each POST to THROUGHLINE_EVENTS_URL. Answer 204, or 500 if it throws. */
    async fromThroughline(body: string, headers: Record<string, string>): Promise<void> {
      // The signature vouches for the shape.
      const { data } = new Webhook(secret).verify(body, headers) as Hook;
      const { conversationId, traveler, message, receipt = [], approval } = data;
      const id = headers['webhook-id'] ?? '';
      if (!traveler || handled.has(id)) return;
      const lines = approval ? wordApproval(approval) : [];
      if (message)
        lines.push(
          ...receipt.map(({ verb, parts }) => `${verb}: ${parts.join(', ')}`),
          message.author ? `${message.author}: ${message.text}` : message.text.replaceAll('**', ''),
          ...numberChoices(traveler, await api<State>(`/${conversationId}`)),
        );
      if (lines.length > 0) await send(traveler, lines.join('\n'));
      handled.add(id);
    },
  };
}
