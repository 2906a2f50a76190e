import type { Turn } from '@/lib/agent/turn';

/** Gives the lines of one section of the snapshot. It is read before every model call. */
export interface ContextProvider {
  name: string;
  read(turn: Turn): string[] | Promise<string[]>;
}

/** A value inside a snapshot. Whatever a traveler wrote, it can neither end a line nor close a section. */
export const literal = (value: unknown) => JSON.stringify(value).replaceAll('<', '\\u003c');

export const section = (name: string, text: string) => `<${name}>\n${text}\n</${name}>`;

/**
 * The first reading goes before the traveler's message. Later ones hold only the sections that
 * changed and go into a tool result, so the prompt only grows and no call is parted from its result.
 */
export class Snapshot {
  readonly #shown = new Map<string, string>();

  constructor(private readonly providers: readonly ContextProvider[]) {}

  async read(turn: Turn): Promise<string> {
    const sections: string[] = [];
    for (const provider of this.providers) {
      const { name } = provider;
      const text = (await provider.read(turn)).join('\n');
      if (text !== (this.#shown.get(name) ?? '')) sections.push(section(name, text));
      this.#shown.set(name, text);
    }
    return sections.join('\n');
  }
}
