const names = new Intl.DisplayNames('en', { type: 'currency' });

/** What a currency is called for short: "shilling" and "shillings" for KES. */
export function shortNamesOf(code: string): string[] {
  const name = names.of(code)?.replace(/ \(.*/, '').split(' ').at(-1)?.toLowerCase();
  return name ? [name, `${name}s`] : [];
}

const ALL = new Set(Intl.supportedValuesOf('currency').flatMap(shortNamesOf));

export const isCurrencyName = (word: string) => ALL.has(word);
