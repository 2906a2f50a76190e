/** A value inside a report. Whatever a traveler wrote, it can neither end a line nor close a section. */
export const literal = (value: unknown) => JSON.stringify(value).replaceAll('<', '\\u003c');

export const section = (name: string, text: string) => `<${name}>\n${text}\n</${name}>`;
