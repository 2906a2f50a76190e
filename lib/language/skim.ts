import type { Skim } from '@/lib/core/sensitive/skim';
import type { Language } from './language';

/** A language's reading, as the core needs it to mask a message before that is saved. */
export const skimWith =
  (language: Language): Skim =>
  (text, scene, answering) => {
    const { operations, questions, smallTalk, memory } = language.read(text, scene, { answering });
    return { operations, isTalk: [...Object.values(questions), smallTalk, memory].flat().length > 0 };
  };
