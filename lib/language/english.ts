import { readCompanions } from './companions';
import { comparePins } from './compare-pins';
import { readFile } from './files/read-file';
import { searchGuide } from './guide/search';
import { judge } from './judge';
import type { Language } from './language';
import { optionsIn } from './options-in';
import { overlapOf } from './overlap';
import { parseValue } from './parse-value';
import { mayGive, readFact } from './read-fact';
import { readMention } from './read-mention';
import { chosenBefore, readRecall } from './recall';
import { composeReply } from './reply/compose';
import { summarise } from './summarise';
import { takeOut } from './take-out';
import { read } from './whole';
import { readWishes } from './wishes';

/** The built-in reader and writer: a careful clerk, who takes plain answers and proposes where unsure. */
export const english: Language = {
  read,
  judge,
  word: composeReply,
  parse: parseValue,
  readFact,
  mayGive,
  readFile,
  searchGuide,
  memory: {
    readWishes,
    comparePins,
    takeOut,
    optionsIn,
    readRecall,
    chosenBefore,
    readCompanions,
    readMention,
    overlapOf,
    summarise,
  },
};
