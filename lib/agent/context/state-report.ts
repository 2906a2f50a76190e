import type { Known } from '@/lib/agent/turn/known';
import type { Turn } from '@/lib/agent/turn/turn';
import { section } from './sections';

/** What came with the message, and stays the same through its turn. */
type Given = Pick<Turn, 'message' | 'news' | 'guide' | 'lookups' | 'read'>;

/** Gives the lines of one section of the report. It is read before every model call. */
export interface ContextProvider {
  name: string;
  read(known: Known, given: Given): string[];
}

/**
 * The first reading goes before the traveler's message. Later ones hold only the sections that
 * changed and go into a tool result, so the prompt only grows and no call is parted from its result.
 */
export class StateReport {
  readonly #shown = new Map<string, string>();

  constructor(private readonly providers: readonly ContextProvider[]) {}

  read({ writer, ...given }: Given & Pick<Turn, 'writer'>): string {
    const sections: string[] = [];
    for (const provider of this.providers) {
      const { name } = provider;
      const text = provider.read(writer.known, given).join('\n');
      if (text !== (this.#shown.get(name) ?? '')) sections.push(section(name, text));
      this.#shown.set(name, text);
    }
    return sections.join('\n');
  }
}
