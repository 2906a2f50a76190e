import { dirname, relative } from 'node:path';
import { parse, parseExpression } from '@babel/parser';
import { type Mistake, mistake } from '@/lib/core/definition/mistake';
import { parseJson } from './json-imports';

export interface Problem extends Omit<Mistake, 'path'> {
  file: string;
  line?: number;
}

interface Property {
  file: string;
  line?: number;
  /** Its own key, after those of the properties around it. */
  keys: string[];
}

interface Node {
  type?: string;
  loc?: { start: { line: number } } | null;
  computed?: boolean;
  key?: { name?: string; value?: unknown };
  properties?: Node[];
}

const keyOf = ({ key, computed }: Node) => (key && !computed ? String(key.name ?? key.value) : undefined);

const lineAt = (text: string, index: number) => text.slice(0, index).split('\n').length;

function jsonProblems(file: string, text: string): Problem[] {
  try {
    parseJson(text);
    return [];
  } catch (error) {
    const { message } = Object(error);
    const [, position] = / at position (\d+)/.exec(message) ?? [];
    const cause = String(message).replace(/(?: in JSON)? at position .*|, (?:\.\.\.)?".*/s, '');
    const line = position ? lineAt(text, Number(position)) : lineOfSyntaxError(text);
    return [{ file, line, message: `It is not valid JSON: ${cause}.` }];
  }
}

/** For where `JSON.parse` gives no position. */
function lineOfSyntaxError(text: string): number | undefined {
  try {
    parseExpression(text);
  } catch (error) {
    return Object(error).loc?.line;
  }
}

/** The files that a definition was loaded from, for saying where in them something is wrong. */
export class Sources {
  readonly problems: Problem[] = [];
  readonly #properties: Property[] = [];

  /** The first file is the definition's own. */
  constructor(private readonly texts: ReadonlyMap<string, string>) {
    for (const [file, text] of texts) {
      if (file.endsWith('.json')) {
        this.problems.push(...jsonProblems(file, text));
        continue;
      }
      try {
        this.#read(file, parse(text, { sourceType: 'unambiguous', plugins: ['typescript'] }).program, []);
      } catch (error) {
        const { message, loc } = Object(error);
        this.problems.push({ file, line: loc?.line, message: String(message).replace(/ \(\d+:\d+\)$/, '') });
      }
    }
  }

  /** The line of the property whose keys agree with most of the path. A part may be built apart from the rest. */
  locate({ path, ...mistake }: Mistake): Problem {
    const keys = path.filter((key) => !/^\d+$/.test(key));
    const agreement = (property: Property) =>
      Math.max(
        ...keys.map((_, index) => {
          const length = Math.min(index + 1, property.keys.length);
          const agrees =
            keys.slice(index + 1 - length, index + 1).join() === property.keys.slice(-length).join();
          // One key alone could be any field's `when`.
          return !agrees ? 0 : length > 1 ? index * 100 + length : 0.5 + index / 100;
        }),
        0,
      );
    const best = this.#properties.reduce<Property | undefined>(
      (a, b) => (agreement(b) > (a ? agreement(a) : 0) ? b : a),
      undefined,
    );
    return { ...mistake, file: best?.file ?? this.#entry, line: best?.line };
  }

  /** The first line of ours in its stack, or else the line that imports what is missing. */
  blame(error: unknown): Problem {
    const { message = String(error), stack = '' } = Object(error);
    const cause = String(message).split('\n')[0] ?? '';
    const [, missing] = /^Cannot find (?:module|package) '(.+?)'/.exec(cause) ?? [];
    const imported = missing ? this.mentionOf(missing) : undefined;
    if (imported?.line) return { ...imported, message: cause };
    for (const frame of String(stack).replaceAll('\\', '/').split('\n')) {
      const file = [...this.texts.keys()].find((each) => frame.includes(`${each.replaceAll('\\', '/')}:`));
      if (file) return { file, line: Number(/:(\d+):\d+\)?$/.exec(frame)?.[1]) || undefined, message: cause };
    }
    return { file: this.#entry, message: cause };
  }

  /** The first line on which some words stand in quotes. */
  mentionOf(words: string): Pick<Problem, 'file' | 'line'> {
    for (const [file, text] of this.texts) {
      const index = Math.max(text.indexOf(`'${words}'`), text.indexOf(`"${words}"`));
      if (index >= 0) return { file, line: lineAt(text, index) };
    }
    return { file: this.#entry };
  }

  /** Where a call of the function at a path failed: the line that threw, or else the function's own. */
  placeOf(path: string, error: unknown): string {
    const blamed = this.blame(error);
    const { file, line } = blamed.line ? blamed : this.locate(mistake(path, ''));
    return `${relative(dirname(this.#entry), file)}${line ? `:${line}` : ''}`;
  }

  get #entry(): string {
    return [...this.texts.keys()][0] ?? '';
  }

  #read(file: string, node: Node, keys: string[]): void {
    const isProperty = node.type === 'ObjectProperty' || node.type === 'ObjectMethod';
    const key = isProperty ? keyOf(node) : undefined;
    const within = key === undefined ? keys : [...keys, key];
    if (key !== undefined) this.#properties.push({ file, line: node.loc?.start.line, keys: within });

    // JavaScript keeps the last of two equal keys and says nothing, so only the source can show it.
    const siblings = node.type === 'ObjectExpression' ? (node.properties ?? []) : [];
    for (const sibling of siblings) {
      const first = siblings.find((other) => keyOf(other) === keyOf(sibling));
      if (keyOf(sibling) === undefined || first === sibling) continue;
      const message = `The key "${keyOf(sibling)}" is here twice, and this one replaces the one on line ${first?.loc?.start.line}.`;
      this.problems.push({ file, line: sibling.loc?.start.line, message });
    }
    for (const child of Object.values(node).flat()) {
      if (typeof child === 'object' && child !== null && 'type' in child) this.#read(file, child, within);
    }
  }
}
