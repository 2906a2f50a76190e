const SYLLABLES = ['ka', 'lo', 'mi', 'ne', 'ru', 'sa', 'to', 'vi', 'wa', 'ze', 'bo', 'di', 'fu'];

/** A different pronounceable name for each number. */
export const nameOf = (number: number) =>
  `T${[1, 13, 169].map((place) => SYLLABLES[Math.floor(number / place) % 13]).join('')}`;
