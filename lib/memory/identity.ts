/** Two spellings of one name or sentence, in any case, accents and spacing, give the same. */
export function identityOf(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f'’‘ʼ]/g, '')
    .toLowerCase()
    .replace(/[\s.!,]+/g, ' ')
    .trim();
}
